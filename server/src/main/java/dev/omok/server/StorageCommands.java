package dev.omok.server;

import dev.omok.server.platform.db.Backup;
import dev.omok.server.platform.db.BackupFolder;
import dev.omok.server.platform.db.DatabaseCopy;
import dev.omok.server.platform.db.Dialect;
import dev.omok.server.platform.refusal.StartupException;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.annotations.CommandLineArguments;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.sqlite.SQLiteDataSource;

/**
 * {@code omok backup} and {@code omok migrate}. They are in the server because its drivers and
 * migrations are. A command runs before anything else starts, and ends the start with {@link Done}.
 */
@Singleton
final class StorageCommands {
  /** A command has succeeded, and this is its report. */
  static final class Done extends RuntimeException {
    private static final long serialVersionUID = 1;

    Done(String report) {
      super(report, null, false, false);
    }
  }

  private final Storage storage;
  private final InstantSource clock;

  StorageCommands(Storage storage, InstantSource clock) {
    this.storage = storage;
    this.clock = clock;
  }

  /**
   * @throws StartupException if they ask for a backup in the wrong words
   */
  static boolean isCommand(String[] args) {
    return backupIn(args).isPresent() || List.of(args).equals(List.of("migrate"));
  }

  private static Optional<BackupArguments> backupIn(String[] args) {
    return args.length > 0 && args[0].equals("backup")
        ? Optional.of(BackupArguments.of(List.of(args).subList(1, args.length)))
        : Optional.empty();
  }

  void run(@Observes @Priority(0) StartupEvent event, @CommandLineArguments String[] args) {
    if (isCommand(args)) {
      if (!Files.exists(storage.sqliteFile())) {
        throw new StartupException(
            "There is no database " + storage.sqliteFile() + ". Set OMOK_DATA_DIR to its folder.");
      }
      throw new Done(backupIn(args).map(this::backUp).orElseGet(this::migrate));
    }
  }

  private String backUp(BackupArguments asked) {
    if (storage.dialect() == Dialect.POSTGRESQL) {
      throw new StartupException("OMOK_DB_URL is set, and backup copies only SQLite. Use pg_dump.");
    }
    Instant now = clock.instant();
    BackupFolder folder = new BackupFolder(asked.target());
    Path file = asked.isFolder() ? folder.fileAt(now) : asked.target();
    try {
      if (asked.isFolder()) {
        Files.createDirectories(asked.target());
      }
      Backup.take(storage.sqliteFile(), file);
      Backup.noteTaken(storage.sqliteFile().resolveSibling(""), now);
      int deleted = asked.keep().isPresent() ? folder.keepNewest(asked.keep().getAsInt(), file) : 0;
      return "Copied "
          + storage.sqliteFile()
          + " to "
          + file
          + (deleted == 0 ? "" : ", and deleted " + deleted + " older");
    } catch (IOException | SQLException e) {
      throw new StartupException("Cannot back up to " + file + " (" + DataFolder.cause(e) + ").");
    }
  }

  /** The folder is left as it was: it is a copy of its database that is upgraded and read. */
  private String migrate() {
    if (storage.dialect() != Dialect.POSTGRESQL) {
      throw new StartupException("Set OMOK_DB_URL to the empty PostgreSQL database to copy into.");
    }
    Path copy = storage.sqliteFile().resolveSibling("migrating.db");
    try (DataFolder unused = DataFolder.claim(String.valueOf(copy.getParent()))) {
      try {
        Files.deleteIfExists(copy);
        Backup.take(storage.sqliteFile(), copy);
        Map<String, Long> rows = copyToPostgres(upgraded(copy));
        return String.format(
            Locale.ROOT,
            "Copied and checked %,d games, %,d events and %,d lines of chat, %,d rows in all, into %s",
            rows.get("games"),
            rows.get("events"),
            rows.get("chat"),
            rows.values().stream().mapToLong(count -> count).sum(),
            storage.name());
      } finally {
        Files.deleteIfExists(copy);
      }
    } catch (IOException | SQLException | FlywayException e) {
      throw new StartupException(
          "Cannot migrate, and nothing was copied: " + ServerMain.innermostMessage(e));
    }
  }

  private DataSource upgraded(Path file) {
    SQLiteDataSource source = new SQLiteDataSource();
    source.setUrl("jdbc:sqlite:" + file);
    Flyway.configure()
        .configuration(storage.flyway(Dialect.SQLITE).getConfiguration())
        .dataSource(source)
        .load()
        .migrate();
    return source;
  }

  private Map<String, Long> copyToPostgres(DataSource sqlite) throws SQLException {
    Flyway postgres = storage.flyway(Dialect.POSTGRESQL);
    try (Connection from = sqlite.getConnection();
        Connection to = postgres.getConfiguration().getDataSource().getConnection()) {
      // Before its schema is touched, and again once nobody else can write to it.
      if (postgres.info().current() != null) {
        checkUnused(to);
      }
      postgres.migrate();
      return new DatabaseCopy(from, to).run(() -> checkUnused(to));
    }
  }

  private void checkUnused(Connection postgres) {
    String signs =
        """
        select 'it holds players' from players where id not like 'computer-%'
        union all select 'a server is running on it' from nodes
          where seen_at > extract(epoch from clock_timestamp()) * 1000 - 10000
        limit 1
        """;
    try (Statement statement = postgres.createStatement();
        ResultSet sign = statement.executeQuery(signs)) {
      if (sign.next()) {
        throw new StartupException(
            storage.name() + " is in use: " + sign.getString(1) + ". Give an empty database.");
      }
    } catch (SQLException e) {
      throw new StartupException(
          "Cannot read " + storage.name() + ": " + ServerMain.innermostMessage(e));
    }
  }
}
