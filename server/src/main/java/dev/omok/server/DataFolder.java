package dev.omok.server;

import static java.util.Objects.requireNonNullElse;

import dev.omok.server.platform.refusal.StartupException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** The folder of the SQLite database, held by one server at a time. */
final class DataFolder implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(DataFolder.class);

  static final String DATABASE = "omok.db";

  private final FileChannel lock;

  private DataFolder(FileChannel lock) {
    this.lock = lock;
  }

  /** Creates the folder and locks it. The system lifts the lock when the process ends, however. */
  static DataFolder claim(String setting) {
    try {
      Path folder = Files.createDirectories(Path.of(setting).toAbsolutePath().normalize());
      FileChannel lock =
          FileChannel.open(
              folder.resolve("omok.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (lock.tryLock() == null) {
        lock.close();
        throw new StartupException(
            "Another server is using the data folder "
                + folder
                + ". Stop it, or set OMOK_DATA_DIR to another folder.");
      }
      makePrivate(folder);
      return new DataFolder(lock);
    } catch (IOException | InvalidPathException e) {
      throw new StartupException(
          "Cannot write to the data folder "
              + setting
              + " ("
              + cause(e)
              + "). Set OMOK_DATA_DIR to a folder that this user can write to.");
    }
  }

  /**
   * Closes the files to other users, and the folder too unless it is shared with other things.
   * SQLite gives its log the database's permissions, so an empty database is made here.
   */
  private static void makePrivate(Path folder) throws IOException {
    if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return;
    }
    if (Files.notExists(folder.resolve(DATABASE))) {
      Files.createFile(
          folder.resolve(DATABASE),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    }
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> all = listing.toList();
      List<Path> ours = all.stream().filter(DataFolder::isOurs).toList();
      ours.forEach(DataFolder::closeToOthers);
      if (ours.size() == all.size()) {
        closeToOthers(folder);
      }
    }
  }

  private static boolean isOurs(Path file) {
    return file.getFileName()
        .toString()
        .matches("omok\\.(lock|last-backup)|omok.*\\.db(-wal|-shm|-journal)?");
  }

  private static void closeToOthers(Path path) {
    try {
      Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
      if (permissions.retainAll(PosixFilePermissions.fromString("rwx------"))) {
        Files.setPosixFilePermissions(path, permissions);
      }
    } catch (IOException e) {
      LOG.warnf("Other users of this machine may be able to read %s (%s)", path, cause(e));
    }
  }

  static String cause(Exception e) {
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof NoSuchFileException) {
      return "there is no such folder";
    }
    if (e instanceof FileAlreadyExistsException exists) {
      return requireNonNullElse(exists.getReason(), "it is a file");
    }
    return e instanceof FileSystemException failure && failure.getReason() != null
        ? failure.getReason()
        : e.toString();
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
