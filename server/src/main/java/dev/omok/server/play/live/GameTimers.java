package dev.omok.server.play.live;

import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.PresenceStore;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.vertx.http.HttpServerStart;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.enterprise.event.Reception;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumSet;
import java.util.concurrent.CompletableFuture;

/** What a node does by the clock. */
@Singleton
final class GameTimers {
  /** How late a flag can be. */
  private static final Duration TICK = Duration.ofMillis(100);

  /** Well inside {@link Rooms#WAKE_AHEAD}. */
  private static final Duration SWEEP = Duration.ofSeconds(2);

  private static final Duration REST = Duration.ofMinutes(1);

  private final Database database;
  private final GameStore games;
  private final Timer sweeps;
  private final Rooms rooms;
  private final ServiceClock clock;
  private final PresenceStore presence;

  GameTimers(
      Database database,
      GameStore games,
      Rooms rooms,
      ServiceClock clock,
      PresenceStore presence,
      MeterRegistry metrics) {
    this.games = games;
    for (Status status : Status.values()) {
      Gauge.builder("omok.games", () -> rooms.count(status))
          .tag("status", status.id())
          .register(metrics);
    }
    sweeps =
        Timer.builder("omok.sweep")
            .description("Finding the stored games whose deadline is near")
            .register(metrics);
    this.database = database;
    this.rooms = rooms;
    this.clock = clock;
    this.presence = presence;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Chores ends them.
  void start(@Observes StartupEvent event, Chores chores) {
    clock.beat().join();
    listen();
    chores.every(ServiceClock.BEAT, this::beat);
    chores.every(SWEEP, this::sweep);
    chores.every(REST, games::restIdleGames);
    chores.every(TICK, this::tick);
  }

  void answering(@ObservesAsync HttpServerStart event) {
    clock.serverAnswers();
  }

  void stop(@Observes(notifyObserver = Reception.IF_EXISTS) ShutdownEvent event) {
    // The database finishes what is queued before it closes.
    Chores.detach(clock.beat());
    Chores.detach(presence.retire());
  }

  void listen() {
    database.listen(
        rooms::heard, () -> rooms.forEach(room -> room.changed(EnumSet.allOf(GamePart.class))));
  }

  CompletableFuture<Void> beat() {
    return CompletableFuture.allOf(
        clock.beat(), presence.heartbeat().thenAccept(this::afterHeartbeat));
  }

  CompletableFuture<Void> sweep() {
    Timer.Sample start = Timer.start();
    return clock.now().thenCompose(rooms::wakeStoredGames).thenRun(() -> start.stop(sweeps));
  }

  CompletableFuture<?> tick() {
    return clock.now().thenAccept(rooms::tick).thenCompose(done -> presence.flush());
  }

  private void afterHeartbeat(PresenceStore.Heartbeat heartbeat) {
    rooms.changed(heartbeat.changed(), GamePart.PRESENCE);
    if (heartbeat.forgotten()) {
      rooms.forEach(Room::announceAgain);
    }
  }
}
