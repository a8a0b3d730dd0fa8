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

/** What the pool does by the clock. Every node does it, and writes only when there is a change. */
@Singleton
final class PoolTimers {
  private static final Duration LOOK_EVERY = Duration.ofMillis(500);
  private static final Duration FORGET_EVERY = Duration.ofMinutes(1);

  /** Well inside {@link Seek#FRESH}. */
  private static final Duration RENEW_AFTER = Duration.ofSeconds(3);

  private final Database database;
  private final SeekStore seeks;
  private final Listings listings;
  private final Pairer pairer;
  private final Arrivals arrivals;
  private final Online online;
  private final ServiceClock clock;
  private final InstantSource wall;

  PoolTimers(
      Database database,
      SeekStore seeks,
      Listings listings,
      Pairer pairer,
      Arrivals arrivals,
      Online online,
      ServiceClock clock,
      InstantSource wall) {
    this.database = database;
    this.seeks = seeks;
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
    chores.every(FORGET_EVERY, () -> database.write(SeekStore.POOL, seeks::forgetOld));
  }

  /** Keeps the searches of those who are online alive, and pairs those that can be paired now. */
  CompletableFuture<?> tend() {
    return database
        .scan(this::inNeed)
        .thenCompose(
            players ->
                CompletableFuture.allOf(
                    players.stream().map(this::tend).toArray(CompletableFuture[]::new)));
  }

  private List<String> inNeed(Sql sql) throws SQLException {
    List<Seek> waiting = seeks.waiting(sql, Seek.LAPSES_AFTER);
    List<GameSummary> listed = waiting.isEmpty() ? List.of() : listings.latest(sql);
    List<String> players = new ArrayList<>();
    for (Seek seek : waiting) {
      boolean due = isAttended(seek) && silence(seek).compareTo(RENEW_AFTER) >= 0;
      if (due
          || Pairer.isBooked(sql, seek)
          || (isFresh(seek) && !pairer.candidates(sql, seek, listed).isEmpty())) {
        players.add(seek.player());
      }
    }
    return players;
  }

  private CompletableFuture<?> tend(String player) {
    return clock
        .now()
        .thenCompose(now -> database.write(SeekStore.POOL, sql -> tend(sql, player, now)));
  }

  private Optional<Seek> tend(Sql sql, String player, long now) throws SQLException {
    Seek seek = seeks.find(sql, player).filter(Seek::isWaiting).orElse(null);
    if (seek == null || pairer.endIfBooked(sql, seek) || !(isAttended(seek) || isFresh(seek))) {
      return Optional.empty();
    }
    if (isAttended(seek)) {
      seeks.renew(sql, player);
    }
    return pairer.pair(sql, seek, now);
  }

  private boolean isAttended(Seek seek) {
    return !seek.polled() && online.isConnectedHere(seek.player());
  }

  private boolean isFresh(Seek seek) {
    return silence(seek).compareTo(Seek.FRESH) <= 0;
  }

  private Duration silence(Seek seek) {
    return Duration.ofMillis(wall.millis() - seek.seenAt());
  }
}
