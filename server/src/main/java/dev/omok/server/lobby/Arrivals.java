package dev.omok.server.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.lobby.ArrivalStore.Arrival;
import dev.omok.server.lobby.ArrivalStore.State;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.live.PlayersGames;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * Calls off a pairing that one player does not come to, and lets the other search on. Each step is
 * stored before the next, so any node can finish what another began.
 */
@Singleton
final class Arrivals {
  private final Database database;
  private final SeekStore seeks;
  private final PlayersGames games;
  private final ServiceClock clock;

  Arrivals(Database database, SeekStore seeks, PlayersGames games, ServiceClock clock) {
    this.database = database;
    this.seeks = seeks;
    this.games = games;
    this.clock = clock;
  }

  CompletableFuture<?> checkAll() {
    return database
        .scan(ArrivalStore::all)
        .thenCompose(
            all ->
                CompletableFuture.allOf(
                    all.stream().collect(Collectors.groupingBy(Arrival::gameId)).values().stream()
                        .map(this::check)
                        .toArray(CompletableFuture[]::new)));
  }

  CompletableFuture<?> check(String gameId) {
    return database.read(sql -> ArrivalStore.of(sql, gameId)).thenCompose(this::check);
  }

  private CompletableFuture<?> check(List<Arrival> pair) {
    Optional<Arrival> absent = pair.stream().filter(one -> one.state() == State.ABSENT).findAny();
    if (absent.isPresent()) {
      String gameId = absent.get().gameId();
      return games
          .abort(absent.get().player(), gameId)
          .thenCompose(
              aborted -> database.write(SeekStore.POOL, sql -> close(sql, gameId, aborted)));
    }
    List<Arrival> awaited = pair.stream().filter(one -> one.state() == State.AWAITED).toList();
    if (awaited.isEmpty() && !pair.isEmpty()) {
      return database.write(SeekStore.POOL, sql -> close(sql, pair.get(0).gameId(), false));
    }
    return CompletableFuture.allOf(
        awaited.stream().map(this::lookFor).toArray(CompletableFuture[]::new));
  }

  private CompletableFuture<?> lookFor(Arrival awaited) {
    return games
        .hasCome(awaited.player(), awaited.gameId())
        .thenCompose(
            come -> {
              if (!come && clock.reading() < awaited.dueAt()) {
                return completedFuture(null);
              }
              State state = come ? State.ARRIVED : State.ABSENT;
              return database
                  .write(
                      SeekStore.POOL,
                      sql -> ArrivalStore.settle(sql, awaited.gameId(), awaited.player(), state))
                  .thenCompose(settled -> come ? completedFuture(null) : check(awaited.gameId()));
            });
  }

  private boolean close(Sql sql, String gameId, boolean calledOff) throws SQLException {
    List<Arrival> pair = calledOff ? ArrivalStore.of(sql, gameId) : List.of();
    ArrivalStore.forget(sql, gameId);
    for (Arrival one : pair) {
      Optional<Seek> seek = seeks.find(sql, one.player());
      boolean ofThisGame = seek.isPresent() && gameId.equals(seek.get().gameId());
      if (ofThisGame && isLost(one)) {
        seeks.miss(sql, seek.get());
      } else if (ofThisGame) {
        seeks.setGame(sql, one.player(), null);
      }
    }
    return calledOff;
  }

  private boolean isLost(Arrival one) {
    return one.state() == State.ABSENT
        || (one.state() == State.AWAITED && clock.reading() >= one.dueAt());
  }
}
