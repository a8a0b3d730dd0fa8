package dev.omok.server.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Settings;
import dev.omok.server.lobby.ArrivalStore.State;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import dev.omok.server.rating.ShownRating;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Starting, renewing and cancelling a search. Each is safe to repeat, in any order. */
@Singleton
final class Searches {
  private static final int ID_LENGTH = 12;

  /**
   * What a client asks for.
   *
   * @param id the client's own name for the search
   * @param opponent a player whose search this one takes up
   */
  record Wish(Optional<String> id, Settings settings, boolean rated, Optional<String> opponent) {}

  private final Database database;
  private final PlayerWrites writes;
  private final SeekStore seeks;
  private final Pairer pairer;
  private final Arrivals arrivals;
  private final ServiceClock clock;
  private final Secrets secrets;
  private final InstantSource wall;

  Searches(
      Database database,
      PlayerWrites writes,
      SeekStore seeks,
      Pairer pairer,
      Arrivals arrivals,
      ServiceClock clock,
      Secrets secrets,
      InstantSource wall) {
    this.database = database;
    this.writes = writes;
    this.seeks = seeks;
    this.pairer = pairer;
    this.arrivals = arrivals;
    this.clock = clock;
    this.secrets = secrets;
    this.wall = wall;
  }

  /** Starts a search in place of the player's last one, unless the request is a repeat. */
  CompletableFuture<SearchJson> start(Caller caller, Wish wish) {
    return noteArrival(caller.id())
        .thenCompose(done -> clock.now())
        .thenCompose(
            now ->
                writes.whileSignedIn(
                    caller.id(), SeekStore.POOL, sql -> start(sql, caller, wish, now)));
  }

  /** Keeps a search alive. Whoever hears of their game this way counts as having come to it. */
  CompletableFuture<SearchJson> poll(String player) {
    return clock
        .now()
        .thenCompose(
            now ->
                writes.write(
                    player,
                    SeekStore.POOL,
                    sql -> {
                      Optional<Seek> seek = renew(sql, player, now);
                      String gameId = seek.map(Seek::gameId).orElse(null);
                      if (gameId != null) {
                        ArrivalStore.settle(sql, gameId, player, State.ARRIVED);
                      }
                      return SearchJson.of(seek);
                    }));
  }

  /** Ends whichever search the player has. What remains is one that had matched already. */
  CompletableFuture<SearchJson> cancel(String player) {
    return writes.write(
        player,
        SeekStore.POOL,
        sql -> {
          Optional<Seek> seek = seeks.find(sql, player);
          if (seek.isEmpty() || !seek.get().isWaiting()) {
            return SearchJson.of(seek);
          }
          seeks.end(sql, player, seek.get().id());
          return SearchJson.NONE;
        });
  }

  /** Ends one search, and with it a game that the player has not come to yet. */
  CompletableFuture<SearchJson> cancel(String player, String id) {
    return noteArrival(player)
        .thenCompose(done -> writes.write(player, SeekStore.POOL, sql -> cancel(sql, player, id)))
        .thenCompose(
            left ->
                left.calledOff() == null
                    ? completedFuture(left.answer())
                    : arrivals.check(left.calledOff()).thenApply(done -> left.answer()));
  }

  /** A search that had gone quiet, or whose gap has widened, may find a partner now. */
  private Optional<Seek> renew(Sql sql, String player, long now) throws SQLException {
    Optional<Seek> seek = seeks.find(sql, player);
    if (seek.isEmpty() || !seek.get().isWaiting()) {
      return seek;
    }
    seeks.renew(sql, player);
    return pairer.pair(sql, seek.get(), now);
  }

  private SearchJson start(Sql sql, Caller caller, Wish wish, long now) throws SQLException {
    Seek seek = newSeek(sql, caller.player(), wish);
    Optional<Seek> last = seeks.find(sql, caller.id());
    if (last.isPresent() && repeats(sql, seek, last.get())) {
      return SearchJson.of(renew(sql, caller.id(), now));
    }
    Optional<SeekStore.Ended> ended = seeks.ended(sql, caller.id(), seek.id());
    if (ended.isPresent()) {
      return SearchJson.of(seek.id(), ended.get());
    }
    if (wish.opponent().isEmpty()) {
      seeks.replace(sql, seek);
      return SearchJson.of(pairer.pair(sql, seek, now));
    }
    String opponent = wish.opponent().get();
    BlockStore.checkMayMeet(sql, caller.id(), opponent);
    if (seeks.like(sql, seek).stream().map(Seek::player).noneMatch(opponent::equals)
        || !pairer.isStillSearching(sql, opponent)) {
      throw new Problem(409, "search-gone", "This player is no longer looking for such a game.");
    }
    seeks.replace(sql, seek);
    return SearchJson.of(pairer.start(sql, seek, opponent, now));
  }

  /** Without an id, asking for the same again before coming to the game means a lost answer. */
  private static boolean repeats(Sql sql, Seek seek, Seek last) throws SQLException {
    if (!seek.polled()) {
      return seek.id().equals(last.id());
    }
    return seek.wantsTheSameAs(last)
        && last.gameId() != null
        && ArrivalStore.awaited(sql, last.gameId(), last.player()).isPresent();
  }

  private record Cancellation(SearchJson answer, @Nullable String calledOff) {}

  private Cancellation cancel(Sql sql, String player, String id) throws SQLException {
    Optional<Seek> current = seeks.find(sql, player).filter(seek -> seek.id().equals(id));
    String gameId =
        current.isPresent()
            ? current.get().gameId()
            : seeks.ended(sql, player, id).map(SeekStore.Ended::gameId).orElse(null);
    if (gameId != null && !ArrivalStore.settle(sql, gameId, player, State.ABSENT)) {
      // The game stands, but the search must not go on if the opponent stays away.
      seeks.end(sql, player, id, gameId);
      return new Cancellation(SearchJson.of(id, new SeekStore.Ended(gameId)), null);
    }
    seeks.end(sql, player, id);
    return new Cancellation(SearchJson.of(id, new SeekStore.Ended(null)), gameId);
  }

  /** The pool looks only once a second, and what a request means depends on knowing now. */
  private CompletableFuture<?> noteArrival(String player) {
    return database
        .read(sql -> seeks.find(sql, player).map(Seek::gameId))
        .thenCompose(game -> game.isEmpty() ? completedFuture(null) : arrivals.check(game.get()));
  }

  private Seek newSeek(Sql sql, Player player, Wish wish) throws SQLException {
    long now = wall.millis();
    int rating =
        wish.rated()
            ? ShownRating.of(sql, player, wish.settings().rule(), now).orElseThrow().rating()
            : 0;
    return new Seek(
        player.id(),
        wish.id().orElseGet(() -> secrets.id(ID_LENGTH)),
        wish.settings(),
        wish.rated(),
        wish.id().isEmpty(),
        rating,
        now,
        now,
        null);
  }
}
