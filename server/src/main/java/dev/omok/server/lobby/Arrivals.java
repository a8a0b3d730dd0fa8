package dev.omok.server.lobby;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.live.PlayersGames;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Calls off a pairing that one player does not come to, and lets the other search on. Each step is
 * stored before the next, so any node can finish what another began.
 */
@Singleton
final class Arrivals {
  private final Database database;
  private final SearchStore store;
  private final PlayersGames games;
  private final ServiceClock clock;

  Arrivals(Database database, SearchStore store, PlayersGames games, ServiceClock clock) {
    this.database = database;
    this.store = store;
    this.games = games;
    this.clock = clock;
  }

  CompletableFuture<?> checkAll() {
    return database
        .scan(store::arriving)
        .thenCompose(
            all ->
                each(
                    all.stream().collect(Collectors.groupingBy(Arrivals::gameOf)).values(),
                    this::check));
  }

  CompletableFuture<?> check(String gameId) {
    return database.read(sql -> store.arrivingAt(sql, gameId)).thenCompose(this::check);
  }

  private CompletableFuture<?> check(List<Search> pair) {
    Search absent =
        pair.stream().filter(one -> one.arrival() == Arrival.ABSENT).findAny().orElse(null);
    if (absent != null) {
      String gameId = gameOf(absent);
      return games
          .abort(absent.player(), gameId)
          .thenCompose(
              aborted -> write(sql -> aborted ? callOff(sql, gameId) : store.confirm(sql, gameId)));
    }
    List<Search> awaited = pair.stream().filter(one -> one.arrival() == Arrival.AWAITED).toList();
    return awaited.isEmpty() && !pair.isEmpty()
        ? write(sql -> store.confirm(sql, gameOf(pair.get(0))))
        : each(awaited, this::lookFor);
  }

  private CompletableFuture<?> lookFor(Search awaited) {
    return games
        .hasCome(awaited.player(), gameOf(awaited))
        .thenCompose(
            come -> {
              if (!come && !isLate(awaited)) {
                return completedFuture(null);
              }
              return write(
                      sql ->
                          store.setArrival(sql, awaited, come ? Arrival.ARRIVED : Arrival.ABSENT))
                  .thenCompose(done -> come ? completedFuture(null) : check(gameOf(awaited)));
            });
  }

  private int callOff(Sql sql, String gameId) throws SQLException {
    List<Search> pair = store.arrivingAt(sql, gameId);
    for (Search search : pair) {
      boolean missed = search.arrival() == Arrival.ABSENT || isLate(search);
      store.callOff(sql, search, missed ? SearchState.MISSED : SearchState.WAITING);
    }
    return pair.size();
  }

  private boolean isLate(Search search) {
    return search.arrival() == Arrival.AWAITED && clock.reading() >= search.dueAt();
  }

  private <T> CompletableFuture<T> write(Sql.Work<T> work) {
    return database.write(SearchStore.KEYS, work);
  }

  private static String gameOf(Search matched) {
    return requireNonNull(matched.gameId());
  }

  private static <T> CompletableFuture<?> each(
      Collection<T> items, Function<T, CompletableFuture<?>> step) {
    return CompletableFuture.allOf(items.stream().map(step).toArray(CompletableFuture[]::new));
  }
}
