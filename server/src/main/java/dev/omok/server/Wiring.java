package dev.omok.server;

import dev.omok.server.http.StartupException;
import dev.omok.server.store.Database;
import dev.omok.server.store.Dialect;
import io.quarkus.flyway.FlywayDataSource;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.InstantSource;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;

/** Makes the beans that need more than a constructor. */
@Singleton
final class Wiring {
  private @Nullable DataFolder folder;

  @Produces
  @Singleton
  InstantSource wallClock() {
    return InstantSource.system();
  }

  /** Opens PostgreSQL if it has a URL and SQLite if not, and brings the schema up to date. */
  @Produces
  @Singleton
  Database database(
      @ConfigProperty(name = "omok.db-url") Optional<String> url,
      @ConfigProperty(name = "omok.data-dir") String dataDir,
      @Any Instance<Flyway> migrations,
      InstantSource wall) {
    if (url.isEmpty()) {
      folder = DataFolder.claim(dataDir);
    }
    Flyway flyway =
        migrations
            .select(
                FlywayDataSource.FlywayDataSourceLiteral.of(url.isEmpty() ? "sqlite" : "postgres"))
            .get();
    try {
      flyway.migrate();
    } catch (FlywayException e) {
      String where = url.isEmpty() ? "the database in " + dataDir : "the database of OMOK_DB_URL";
      throw new StartupException("Cannot open " + where + ": " + Main.innermostMessage(e));
    }
    return new Database(
        flyway.getConfiguration().getDataSource(),
        url.isEmpty() ? Dialect.SQLITE : Dialect.POSTGRESQL,
        wall);
  }

  /** After every other observer, but before Quarkus closes the connections under the writer. */
  void close(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event, Database database)
      throws IOException {
    database.close();
    if (folder != null) {
      folder.close();
    }
  }
}
