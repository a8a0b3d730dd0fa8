package dev.omok.server.lobby;

import dev.omok.core.game.Game;
import dev.omok.server.lobby.ArrivalStore.State;
import dev.omok.server.lobby.Seek.Candidate;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.BlockStore;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a search its opponent, and starts their game in the same transaction. */
@Singleton
final class Pairer {
  private final SeekStore seeks;
  private final Listings listings;
  private final GameStore games;
  private final Secrets secrets;
  private final InstantSource wall;

  Pairer(SeekStore seeks, Listings listings, GameStore games, Secrets secrets, InstantSource wall) {
    this.seeks = seeks;
    this.listings = listings;
    this.games = games;
    this.secrets = secrets;
    this.wall = wall;
  }

  /** The possible opponents, the best first. It only reads. */
  List<Candidate> candidates(Sql sql, Seek seek, List<GameSummary> listed) throws SQLException {
    List<Candidate> all = new ArrayList<>(listings.candidatesFor(sql, seek, listed));
    seeks.like(sql, seek).forEach(other -> all.add(candidate(other)));
    Set<String> blocked = all.isEmpty() ? Set.of() : BlockStore.eitherWay(sql, seek.player());
    return seek.rank(
        all.stream().filter(other -> !blocked.contains(other.player())), wall.millis());
  }

  /**
   * The search with its game, or as it was if nobody fits, or nothing if it has had to end.
   *
   * @param now on the service clock
   */
  Optional<Seek> pair(Sql sql, Seek seek, long now) throws SQLException {
    if (endIfBooked(sql, seek)) {
      return Optional.empty();
    }
    for (Candidate other : candidates(sql, seek, listings.latest(sql))) {
      String listed = other.listedGame();
      if (listed == null) {
        if (isStillSearching(sql, other.player())) {
          return Optional.of(start(sql, seek, other.player(), now));
        }
      } else if (games.join(sql, listed, seek.player(), now)) {
        return Optional.of(joined(sql, seek, other, listed, now));
      }
    }
    return Optional.of(seek);
  }

  /**
   * A game on a clock that begins during a search ends it. Whoever starts a search during such a
   * game has asked for a second one.
   */
  static boolean isBooked(Sql sql, Seek seek) throws SQLException {
    return GameLists.isBookedSince(sql, seek.player(), seek.startedAt());
  }

  boolean endIfBooked(Sql sql, Seek seek) throws SQLException {
    boolean booked = isBooked(sql, seek);
    if (booked) {
      seeks.end(sql, seek.player(), seek.id());
    }
    return booked;
  }

  boolean isStillSearching(Sql sql, String player) throws SQLException {
    Optional<Seek> seek = seeks.find(sql, player);
    return seek.isPresent() && !endIfBooked(sql, seek.get());
  }

  /** Starts the game of two players who both have a waiting search. */
  Seek start(Sql sql, Seek seek, String other, long now) throws SQLException {
    String gameId = GameIds.next(secrets);
    List<String> seats =
        secrets.coinToss() ? List.of(seek.player(), other) : List.of(other, seek.player());
    games.create(
        sql,
        gameId,
        true,
        Game.between(seats.get(0), seats.get(1), seek.settings(), seek.terms(), now));
    for (String player : seats) {
      await(sql, player, gameId, State.AWAITED, now);
    }
    return seek.matchedIn(gameId);
  }

  /** The listing's creator gets a search too, which goes on if the searcher does not come. */
  private Seek joined(Sql sql, Seek seek, Candidate creator, String gameId, long now)
      throws SQLException {
    seeks.replace(
        sql,
        new Seek(
            creator.player(),
            gameId,
            seek.settings(),
            seek.rated(),
            false,
            creator.rating(),
            creator.since(),
            wall.millis(),
            null));
    // Whoever lists a game without a clock has promised no haste.
    State state = seek.settings().clock() == null ? State.ARRIVED : State.AWAITED;
    await(sql, creator.player(), gameId, state, now);
    await(sql, seek.player(), gameId, State.AWAITED, now);
    return seek.matchedIn(gameId);
  }

  private void await(Sql sql, String player, String gameId, State state, long now)
      throws SQLException {
    seeks.setGame(sql, player, gameId);
    ArrivalStore.add(sql, gameId, player, state, now);
  }

  private static Candidate candidate(Seek seek) {
    return new Candidate(seek.player(), seek.rating(), seek.startedAt(), null);
  }
}
