package dev.omok.server.platform.db;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A node is ready while its writes get through. */
@Readiness
@Singleton
final class DatabaseCheck implements HealthCheck {
  private final Database database;
  private final ServiceClock clock;

  DatabaseCheck(Database database, ServiceClock clock) {
    this.database = database;
    this.clock = clock;
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("database")
        .status(database.isHealthy() && clock.isCurrent())
        .build();
  }
}
