package dev.omok.server.lobby;

import dev.omok.core.game.Status;
import dev.omok.server.feed.Online;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.api.ListingOrigins;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.rating.ShownRating;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the lobby that everyone sees, and what waits for one player. */
@Singleton
final class LobbyStore {
  private static final int SHOWN = 30;

  /** More listings than one address can make in a row. */
  private static final int CONSIDERED = 300;

  /**
   * @param challenges those by name that wait for the player's answer
   * @param games those being played
   */
  record Pending(List<Listings.Challenge> challenges, List<GameSummary> games, SearchJson search) {}

  private final Database database;
  private final SearchStore store;
  private final Listings listings;
  private final ListingOrigins origins;
  private final Online online;
  private final ServiceClock clock;
  private final InstantSource wall;

  LobbyStore(
      Database database,
      SearchStore store,
      Listings listings,
      ListingOrigins origins,
      Online online,
      ServiceClock clock,
      InstantSource wall) {
    this.database = database;
    this.store = store;
    this.listings = listings;
    this.origins = origins;
    this.online = online;
    this.clock = clock;
    this.wall = wall;
  }

  CompletableFuture<Lobby> lobby() {
    return database.scan(
        sql -> {
          List<String> bots = online.bots(sql, SHOWN);
          return new Lobby(
              listings.describe(
                  sql, origins.shareOut(GameLists.listed(sql, Status.WAITING, CONSIDERED), SHOWN)),
              searches(sql),
              GameLists.listed(sql, Status.PLAYING, SHOWN),
              online.countPeople(sql),
              bots.stream()
                  .map(PlayerStore.lookUp(sql, bots.stream()))
                  .filter(Player::bot)
                  .toList());
        });
  }

  /** The search is read first: if it has matched, its game is then sure to be in the list. */
  CompletableFuture<Pending> pendingFor(String player) {
    return database.scan(
        sql -> {
          SearchJson search = searchOf(sql, player);
          return new Pending(
              listings.describe(sql, GameLists.challengesTo(sql, player)),
              GameLists.playedBy(sql, player),
              search);
        });
  }

  private SearchJson searchOf(Sql sql, String player) throws SQLException {
    return store
        .current(sql, player)
        .map(search -> SearchJson.of(search, timeToArrive(search)))
        .orElse(SearchJson.NONE);
  }

  private Optional<Long> timeToArrive(Search search) {
    return search.arrival() == Arrival.AWAITED
        ? Optional.of(Math.max(0, search.dueAt() - clock.reading()) + clock.heldForMs())
        : Optional.empty();
  }

  private List<Lobby.OpenSearch> searches(Sql sql) throws SQLException {
    List<Search> waiting =
        Stream.concat(store.waiting(sql, Search.FRESH).stream(), store.waitingForDays(sql).stream())
            .limit(SHOWN)
            .toList();
    Function<String, Player> players =
        PlayerStore.lookUp(sql, waiting.stream().map(Search::player));
    List<Lobby.OpenSearch> searches = new ArrayList<>();
    for (Search search : waiting) {
      Player player = players.apply(search.player());
      searches.add(
          new Lobby.OpenSearch(
              player,
              ShownRating.of(sql, player, search.settings().rule(), wall.millis()),
              SearchJson.SearchSettings.of(search.settings(), search.rated())));
    }
    return searches;
  }
}
