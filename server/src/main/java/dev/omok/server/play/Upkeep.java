package dev.omok.server.play;

import dev.omok.server.store.Database;
import dev.omok.server.store.GameStore;
import dev.omok.server.store.PresenceStore;
import dev.omok.server.store.ServiceClock;
import dev.omok.server.store.Signal.Part;
import dev.omok.server.store.Threads;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;

/** What a node does by the clock. Each chore starts again only when its last run has finished. */
@Singleton
final class Upkeep {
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
  private final List<ExecutorService> timers = new ArrayList<>();

  Upkeep(
      Database database,
      GameStore games,
      Rooms rooms,
      ServiceClock clock,
      PresenceStore presence,
      MeterRegistry metrics) {
    this.games = games;
    sweeps =
        Timer.builder("omok.sweep")
            .description("Finding the stored games whose deadline is near")
            .register(metrics);
    this.database = database;
    this.rooms = rooms;
    this.clock = clock;
    this.presence = presence;
  }

  void start(@Observes StartupEvent event) {
    clock.beat().join();
    listen();
    timers.add(Threads.repeat("omok-beat", ServiceClock.BEAT, () -> beat().join()));
    timers.add(
        Threads.repeat(
            "omok-sweep",
            SWEEP,
            () ->
                sweeps.record(
                    () -> {
                      sweep().join();
                    })));
    timers.add(Threads.repeat("omok-rest", REST, () -> games.restIdleGames().join()));
    timers.add(Threads.repeat("omok-tick", TICK, () -> tick().join()));
  }

  void stop(@Observes ShutdownEvent event) {
    timers.forEach(ExecutorService::shutdownNow);
    // The database finishes what is queued before it closes.
    Threads.detach(clock.beat());
    Threads.detach(presence.retire());
  }

  void listen() {
    database.listen(
        rooms::heard, () -> rooms.forEach(room -> room.changed(EnumSet.allOf(Part.class))));
  }

  CompletableFuture<Void> beat() {
    return CompletableFuture.allOf(clock.beat(), presence.pulse().thenAccept(this::heed));
  }

  CompletableFuture<Void> sweep() {
    return clock.now().thenCompose(rooms::wakeStoredGames);
  }

  CompletableFuture<?> tick() {
    return clock.now().thenAccept(rooms::tick).thenCompose(done -> presence.flush());
  }

  private void heed(PresenceStore.Pulse pulse) {
    rooms.changed(pulse.changed(), Part.PRESENCE);
    if (pulse.forgotten()) {
      rooms.forEach(Room::announceAgain);
    }
  }
}
