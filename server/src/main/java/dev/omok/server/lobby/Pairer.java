package dev.omok.server.lobby;

import dev.omok.core.game.Game;
import dev.omok.server.lobby.Search.Candidate;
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
  private final SearchStore store;
  private final Listings listings;
  private final GameStore games;
  private final Secrets secrets;
  private final InstantSource wall;

  Pairer(
      SearchStore store, Listings listings, GameStore games, Secrets secrets, InstantSource wall) {
    this.store = store;
    this.listings = listings;
    this.games = games;
    this.secrets = secrets;
    this.wall = wall;
  }

  /** The possible opponents, the best first. It only reads. */
  List<Candidate> candidates(Sql sql, Search search, List<GameSummary> listed) throws SQLException {
    List<Candidate> all = new ArrayList<>(listings.candidatesFor(sql, search, listed));
    store.like(sql, search).forEach(other -> all.add(candidate(other)));
    Set<String> blocked = all.isEmpty() ? Set.of() : BlockStore.eitherWay(sql, search.player());
    return search.rank(
        all.stream().filter(other -> !blocked.contains(other.player())), wall.millis());
  }

  /**
   * Gives the search as it stands afterwards, or nothing if it has had to end.
   *
   * @param now on the service clock
   */
  Optional<Search> pair(Sql sql, Search search, long now) throws SQLException {
    if (endIfBooked(sql, search)) {
      return Optional.empty();
    }
    for (Candidate other : candidates(sql, search, listings.latest(sql))) {
      String listed = other.listedGame();
      if (listed == null) {
        if (isStillSearching(sql, other.player())) {
          return start(sql, search, other.player(), now);
        }
      } else if (games.join(sql, listed, search.player(), now)) {
        return joined(sql, search, other, listed, now);
      }
    }
    return Optional.of(search);
  }

  /**
   * Whether the player has begun a live game since the search started, which ends the search. A
   * game that began earlier does not count, since they searched in spite of it. A search for a slow
   * game goes on regardless.
   */
  static boolean isBooked(Sql sql, Search search) throws SQLException {
    return !search.isSlow() && GameLists.isBookedSince(sql, search.player(), search.startedAt());
  }

  boolean endIfBooked(Sql sql, Search search) throws SQLException {
    boolean booked = isBooked(sql, search);
    if (booked) {
      store.end(sql, search.player(), search.id());
    }
    return booked;
  }

  boolean isStillSearching(Sql sql, String player) throws SQLException {
    Optional<Search> search = store.current(sql, player);
    return search.isPresent() && !endIfBooked(sql, search.get());
  }

  /** Starts the game of two players who both have a waiting search. */
  Optional<Search> start(Sql sql, Search search, String other, long now) throws SQLException {
    String gameId = GameIds.next(secrets);
    List<String> seats =
        secrets.coinToss() ? List.of(search.player(), other) : List.of(other, search.player());
    games.create(
        sql,
        gameId,
        true,
        Game.between(seats.get(0), seats.get(1), search.settings(), search.terms(), now));
    for (String player : seats) {
      store.match(sql, player, gameId, search.isSlow() ? null : Arrival.AWAITED, now);
    }
    return store.current(sql, search.player());
  }

  /**
   * The listing's creator gets a search too, which goes on if the searcher does not come. To a slow
   * game nobody need come.
   */
  private Optional<Search> joined(
      Sql sql, Search search, Candidate creator, String gameId, long now) throws SQLException {
    if (search.isSlow()) {
      store.match(sql, search.player(), gameId, null, now);
      return store.current(sql, search.player());
    }
    store.start(
        sql,
        Search.waiting(
            creator.player(),
            gameId,
            search.settings(),
            search.rated(),
            creator.rating(),
            creator.since(),
            wall.millis()));
    // The creator of a game without a clock need not come at once.
    Arrival arrival = search.settings().isLive() ? Arrival.AWAITED : Arrival.ARRIVED;
    store.match(sql, creator.player(), gameId, arrival, now);
    store.match(sql, search.player(), gameId, Arrival.AWAITED, now);
    return store.current(sql, search.player());
  }

  private static Candidate candidate(Search search) {
    return new Candidate(search.player(), search.rating(), search.startedAt(), null);
  }
}
