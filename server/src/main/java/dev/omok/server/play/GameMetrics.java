package dev.omok.server.play;

import dev.omok.core.game.Status;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;

/** Reports how many games this node has in memory. */
@Singleton
final class GameMetrics implements MeterBinder {
  private final Instance<Rooms> rooms;

  // Looked up late: the registry starts before the database does.
  GameMetrics(Instance<Rooms> rooms) {
    this.rooms = rooms;
  }

  @Override
  public void bindTo(MeterRegistry metrics) {
    for (Status status : Status.values()) {
      Gauge.builder("omok.games", () -> rooms.get().count(status))
          .tag("status", status.id())
          .description("Games in this node's memory")
          .register(metrics);
    }
  }
}
