package dev.omok.server.testing;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.platform.work.Chores;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.InstantSource;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.postgresql.ds.PGSimpleDataSource;
import org.sqlite.SQLiteDataSource;

/** A database with the current schema, for tests that need no Quarkus. */
public record Migrated(DataSource source, Dialect dialect) {
  private static final ScheduledExecutorService TIMER = Executors.newScheduledThreadPool(2);

  public static Migrated sqlite(Path file) {
    SQLiteDataSource source = new SQLiteDataSource();
    source.setUrl("jdbc:sqlite:" + file);
    return migrate(source, Dialect.SQLITE, "db/common");
  }

  public static Migrated postgres(String url) {
    PGSimpleDataSource source = new PGSimpleDataSource();
    source.setUrl(url);
    return migrate(source, Dialect.POSTGRESQL, "db/common", "db/postgresql");
  }

  public Database open(InstantSource wall) {
    return new Database(source, dialect, wall, new Chores(TIMER));
  }

  public void execute(String command) throws SQLException {
    try (Connection connection = source.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute(command);
    }
  }

  private static Migrated migrate(DataSource source, Dialect dialect, String... locations) {
    Flyway.configure().dataSource(source).locations(locations).load().migrate();
    return new Migrated(source, dialect);
  }
}
