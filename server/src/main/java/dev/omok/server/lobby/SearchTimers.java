package dev.omok.server.lobby;

import dev.omok.server.feed.Online;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.GameSummary;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * What quick match does by the clock. Every node does it, and writes only when there is a change.
 */
@Singleton
final class SearchTimers {
  private static final Duration LOOK_EVERY = Duration.ofMillis(500);
  private static final Duration LOOK_AT_SLOW_EVERY = Duration.ofSeconds(10);
  private static final Duration FORGET_EVERY = Duration.ofMinutes(1);

  /** Well inside {@link Search#FRESH}. */
  private static final Duration RENEW_AFTER = Duration.ofSeconds(3);

  private final Database database;
  private final SearchStore store;
  private final Listings listings;
  private final Pairer pairer;
  private final Arrivals arrivals;
  private final Online online;
  private final ServiceClock clock;
  private final InstantSource wall;

  SearchTimers(
      Database database,
      SearchStore store,
      Listings listings,
      Pairer pairer,
      Arrivals arrivals,
      Online online,
      ServiceClock clock,
      InstantSource wall) {
    this.database = database;
    this.store = store;
    this.listings = listings;
    this.pairer = pairer;
    this.arrivals = arrivals;
    this.online = online;
    this.clock = clock;
    this.wall = wall;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Chores ends them.
  void start(@Observes StartupEvent event, Chores chores) {
    chores.every(LOOK_EVERY, arrivals::checkAll);
    chores.every(LOOK_EVERY, this::tend);
    chores.every(LOOK_AT_SLOW_EVERY, this::tendSlow);
    chores.every(FORGET_EVERY, () -> database.write(SearchStore.KEYS, store::forgetOld));
  }

  /** Keeps the searches of those who are online alive, and pairs those that can be paired now. */
  CompletableFuture<?> tend() {
    return tendEach(this::playersToTend);
  }

  /** Pairs the searches for slow games that a new listing or a wider gap now fits. */
  CompletableFuture<?> tendSlow() {
    return tendEach(
        sql -> {
          List<String> players = new ArrayList<>();
          for (Search search : store.waitingForDays(sql)) {
            if (!pairer.candidates(sql, search, List.of()).isEmpty()) {
              players.add(search.player());
            }
          }
          return players;
        });
  }

  private CompletableFuture<?> tendEach(Sql.Work<List<String>> find) {
    return database
        .scan(find)
        .thenCompose(
            players ->
                CompletableFuture.allOf(
                    players.stream().map(this::tend).toArray(CompletableFuture[]::new)));
  }

  private List<String> playersToTend(Sql sql) throws SQLException {
    List<Search> waiting = store.waiting(sql, Search.LAPSES_AFTER);
    List<GameSummary> listed = waiting.isEmpty() ? List.of() : listings.latest(sql);
    List<String> players = new ArrayList<>();
    for (Search search : waiting) {
      boolean due = isOnline(search) && silence(search).compareTo(RENEW_AFTER) >= 0;
      if (due
          || Pairer.isBooked(sql, search)
          || (isFresh(search) && !pairer.candidates(sql, search, listed).isEmpty())) {
        players.add(search.player());
      }
    }
    return players;
  }

  private CompletableFuture<?> tend(String player) {
    return clock
        .now()
        .thenCompose(now -> database.write(SearchStore.KEYS, sql -> tend(sql, player, now)));
  }

  private Optional<Search> tend(Sql sql, String player, long now) throws SQLException {
    Search search = store.current(sql, player).filter(Search::isWaiting).orElse(null);
    if (search == null
        || pairer.endIfBooked(sql, search)
        || !(isOnline(search) || isFresh(search))) {
      return Optional.empty();
    }
    if (isOnline(search)) {
      store.renew(sql, search);
    }
    return pairer.pair(sql, search, now);
  }

  private boolean isOnline(Search search) {
    return online.isConnectedHere(search.player());
  }

  private boolean isFresh(Search search) {
    return silence(search).compareTo(Search.FRESH) <= 0;
  }

  private Duration silence(Search search) {
    return Duration.ofMillis(wall.millis() - search.seenAt());
  }
}
