package dev.omok.server.platform.db;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Optional;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A consistent copy of a SQLite database, which a server may be writing meanwhile. */
public final class Backup {
  /** An empty file in the data folder, whose time is that of the last backup. */
  private static final String STAMP = "omok.last-backup";

  private Backup() {}

  public static void noteTaken(Path dataFolder, Instant time) throws IOException {
    // It is made anew, since the last one may be another user's.
    Path stamp = dataFolder.resolve(STAMP);
    Files.deleteIfExists(stamp);
    Files.setLastModifiedTime(Files.createFile(stamp), FileTime.from(time));
  }

  public static Optional<Instant> lastTaken(Path dataFolder) {
    long millis = dataFolder.resolve(STAMP).toFile().lastModified();
    return millis == 0 ? Optional.empty() : Optional.of(Instant.ofEpochMilli(millis));
  }

  /** The copy gets its name only once it is whole and checked. It replaces no file. */
  public static void take(Path database, Path copy) throws IOException, SQLException {
    if (Files.exists(copy)) {
      throw new FileAlreadyExistsException(copy.toString(), null, "it exists already");
    }
    Path folder = requireNonNull(copy.toAbsolutePath().getParent());
    try (PartialBackup unfinished = new PartialBackup(folder)) {
      Path partial = unfinished.file;
      try (Connection from = open(database);
          PreparedStatement vacuum = from.prepareStatement("vacuum into ?")) {
        vacuum.setString(1, partial.toString());
        vacuum.execute();
      }
      try (Connection written = open(partial);
          Statement statement = written.createStatement();
          ResultSet check = statement.executeQuery("pragma quick_check")) {
        if (!check.next() || !check.getString(1).equals("ok")) {
          throw new SQLException("The copy is damaged: " + check.getString(1));
        }
      }
      Files.move(partial, copy);
    }
  }

  private static Connection open(Path file) throws SQLException {
    SQLiteConfig config = new SQLiteConfig();
    config.resetOpenMode(SQLiteOpenMode.CREATE);
    return config.createConnection("jdbc:sqlite:" + file);
  }
}
