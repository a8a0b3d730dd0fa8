package dev.omok.server;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.platform.refusal.StartupException;
import dev.omok.server.platform.work.Chores;
import io.quarkus.flyway.FlywayDataSource.FlywayDataSourceLiteral;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.InstantSource;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The database that the settings name: PostgreSQL if it has a URL, and SQLite if not. */
@Singleton
final class Storage {
  private static final Logger LOG = Logger.getLogger(Storage.class);

  private final Optional<String> url;
  private final String dataDir;
  private final String version;
  private final Instance<Flyway> migrations;
  private @Nullable DataFolder folder;
  private @Nullable Database database;

  Storage(
      @ConfigProperty(name = "omok.db-url") Optional<String> url,
      @ConfigProperty(name = "omok.data-dir") String dataDir,
      @ConfigProperty(name = "quarkus.application.version") String version,
      @Any Instance<Flyway> migrations) {
    this.url = url;
    this.dataDir = dataDir;
    this.version = version;
    this.migrations = migrations;
  }

  /** Opens it, and brings its schema up to date. */
  @Produces
  @Singleton
  Database open(InstantSource wall, Chores chores) {
    Dialect dialect = dialect();
    if (dialect == Dialect.SQLITE) {
      folder = DataFolder.claim(dataDir);
    }
    try {
      migrate(flyway(dialect));
    } catch (FlywayException e) {
      throw cannotOpen(ServerMain.innermostMessage(e));
    }
    database =
        new Database(flyway(dialect).getConfiguration().getDataSource(), dialect, wall, chores);
    return database;
  }

  /** After every other observer, but before Quarkus closes the connections under the writer. */
  void close(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) throws IOException {
    if (database != null) {
      database.close();
    }
    if (folder != null) {
      folder.close();
    }
  }

  /** Logs what runs on what, and warns of games that the settings leave behind. */
  void announce() {
    LOG.infof("Omok %s runs on %s", version, name());
    if (url.isPresent() && Files.exists(sqliteFile()) && sqliteHasGames()) {
      LOG.warnf(
          "%s holds games, but OMOK_DB_URL is set, so they are not served. Unset it to serve them, or copy them with omok migrate.",
          sqliteFile());
    }
  }

  Dialect dialect() {
    return url.isEmpty() ? Dialect.SQLITE : Dialect.POSTGRESQL;
  }

  private void migrate(Flyway flyway) {
    MigrationInfoService schema = flyway.info();
    for (MigrationInfo step : schema.applied()) {
      if (step.getState() == MigrationState.FUTURE_SUCCESS) {
        throw cannotOpen(
            ("a newer version of Omok than %s has upgraded it to schema %s. Run that version, or"
                    + " restore a backup from before the upgrade.")
                .formatted(version, schema.current().getVersion()));
      }
    }
    if (schema.applied().length > 0 && schema.pending().length > 0) {
      LOG.infof("Omok %s is upgrading %s, which can take minutes", version, name());
    }
    flyway.migrate();
  }

  private boolean sqliteHasGames() {
    try (Connection old =
            flyway(Dialect.SQLITE).getConfiguration().getDataSource().getConnection();
        Statement query = old.createStatement();
        ResultSet game = query.executeQuery("select 1 from games limit 1")) {
      return game.next();
    } catch (SQLException notOurs) {
      return false;
    }
  }

  Flyway flyway(Dialect dialect) {
    String source = dialect == Dialect.SQLITE ? "sqlite" : "postgres";
    return migrations.select(FlywayDataSourceLiteral.of(source)).get();
  }

  /** Without the URL's parameters, which may hold a password. */
  String name() {
    return url.map(jdbc -> "PostgreSQL at " + jdbc.replaceAll("^jdbc:postgresql:(//)?|\\?.*", ""))
        .orElseGet(() -> "SQLite in " + sqliteFile());
  }

  Path sqliteFile() {
    return Path.of(dataDir, DataFolder.DATABASE).toAbsolutePath().normalize();
  }

  private StartupException cannotOpen(String why) {
    String where = url.isEmpty() ? "in " + dataDir : "of OMOK_DB_URL";
    return new StartupException("Cannot open the database " + where + ": " + why);
  }
}
