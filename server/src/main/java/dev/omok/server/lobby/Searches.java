package dev.omok.server.lobby;

import dev.omok.core.game.Settings;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Secrets;
import dev.omok.server.rating.ShownRating;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.Optional;

/**
 * Starting, renewing and cancelling a search. Each blocks, and is safe to repeat in any order,
 * since every search has an id. A request that names none is given the one that it must mean.
 */
@Singleton
final class Searches {
  private static final int ID_LENGTH = 12;

  private final Database database;
  private final PlayerWrites writes;
  private final SearchStore store;
  private final Pairer pairer;
  private final Arrivals arrivals;
  private final ServiceClock clock;
  private final Secrets secrets;
  private final InstantSource wall;

  Searches(
      Database database,
      PlayerWrites writes,
      SearchStore store,
      Pairer pairer,
      Arrivals arrivals,
      ServiceClock clock,
      Secrets secrets,
      InstantSource wall) {
    this.database = database;
    this.writes = writes;
    this.store = store;
    this.pairer = pairer;
    this.arrivals = arrivals;
    this.clock = clock;
    this.secrets = secrets;
    this.wall = wall;
  }

  /** Starts a search in place of the player's last one, unless the request is a repeat. */
  SearchJson start(Player player, NewSearch asked) {
    checkArrivals(player.id());
    long now = clock.now().join();
    return SearchJson.of(
        writes
            .whileSignedIn(player.id(), SearchStore.KEYS, sql -> start(sql, player, asked, now))
            .join());
  }

  /** Keeps a search alive. A player who hears of their game this way has come to it. */
  SearchJson poll(String player) {
    long now = clock.now().join();
    return SearchJson.of(
        writes.write(player, SearchStore.KEYS, sql -> poll(sql, player, now)).join());
  }

  /** Ends a search, and calls off its game if the player has not come to it yet. */
  SearchJson cancel(String player, Optional<String> id) {
    checkArrivals(player);
    Optional<Search> search =
        writes.write(player, SearchStore.KEYS, sql -> cancel(sql, player, id)).join();
    search.filter(ended -> ended.arrival() == Arrival.ABSENT).ifPresent(this::checkArrivals);
    return SearchJson.of(search);
  }

  private Optional<Search> start(Sql sql, Player player, NewSearch asked, long now)
      throws SQLException {
    String id = asked.id().isPresent() ? asked.id().get() : supplyId(sql, player, asked);
    Optional<Search> repeated = store.find(sql, player.id(), id);
    if (repeated.isPresent()) {
      return renew(sql, repeated, now);
    }
    Settings settings = asked.settings();
    boolean rated = asked.terms().rated();
    long time = wall.millis();
    int rating =
        rated ? ShownRating.of(sql, player, settings.rule(), time).orElseThrow().rating() : 0;
    Search search = Search.waiting(player.id(), id, settings, rated, rating, time, time);
    store.start(sql, search);
    if (asked.opponentId().isEmpty()) {
      return pairer.pair(sql, search, now);
    }
    String opponent = asked.opponentId().get();
    BlockStore.checkMayMeet(sql, player.id(), opponent);
    if (store.like(sql, search).stream().map(Search::player).noneMatch(opponent::equals)
        || !pairer.isStillSearching(sql, opponent)) {
      throw Refused.conflict("search-gone", "This player is no longer looking for such a game.");
    }
    return pairer.start(sql, search, opponent, now);
  }

  /** The same request again, before the player has come to their game, means a lost answer. */
  private String supplyId(Sql sql, Player player, NewSearch asked) throws SQLException {
    return store
        .current(sql, player.id())
        .filter(last -> last.arrival() == Arrival.AWAITED)
        .filter(
            last -> last.settings().equals(asked.settings()) && last.terms().equals(asked.terms()))
        .map(Search::id)
        .orElseGet(() -> secrets.id(ID_LENGTH));
  }

  private Optional<Search> poll(Sql sql, String player, long now) throws SQLException {
    Optional<Search> search = renew(sql, store.current(sql, player), now);
    if (search.isPresent()) {
      store.setArrival(sql, search.get(), Arrival.ARRIVED);
    }
    return search;
  }

  /** A search that had gone quiet, or whose gap has widened, may find a partner now. */
  private Optional<Search> renew(Sql sql, Optional<Search> search, long now) throws SQLException {
    if (search.isEmpty() || !search.get().isWaiting()) {
      return search;
    }
    store.renew(sql, search.get());
    return pairer.pair(sql, search.get(), now);
  }

  /** Without an id, it means the search that is waiting, and leaves one that has matched. */
  private Optional<Search> cancel(Sql sql, String player, Optional<String> given)
      throws SQLException {
    Optional<Search> current = store.current(sql, player);
    String id = given.or(() -> current.filter(Search::isWaiting).map(Search::id)).orElse(null);
    if (id == null) {
      return current;
    }
    store.end(sql, player, id);
    store.setArrival(sql, store.find(sql, player, id).orElseThrow(), Arrival.ABSENT);
    return store.find(sql, player, id);
  }

  /**
   * What a request means depends on whether the player has come, so this cannot wait for a timer.
   */
  private void checkArrivals(String player) {
    database.read(sql -> store.current(sql, player)).join().ifPresent(this::checkArrivals);
  }

  private void checkArrivals(Search search) {
    String gameId = search.gameId();
    if (gameId != null && search.arrival() != null) {
      arrivals.check(gameId).join();
    }
  }
}
