package dev.omok.server.platform.db;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The file of a backup that is being written, which only its owner can read. A lock beside it shows
 * that its process lives, so that the next backup can clear away what a killed one has left.
 */
final class PartialBackup implements AutoCloseable {
  private static final String PREFIX = "omok-backup";
  private static final String SUFFIX = ".partial";
  private static final String LOCK = "-lock";

  /** The file itself comes last, since it is what the others are found by. */
  private static final List<String> COMPANIONS = List.of("-journal", "-wal", "-shm", LOCK, "");

  final Path file;
  private final FileChannel lock;

  PartialBackup(Path folder) throws IOException {
    file = Files.createTempFile(folder, PREFIX, SUFFIX);
    lock = openLock(file);
    var unused = lock.lock();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(file)));
    try (DirectoryStream<Path> all = Files.newDirectoryStream(folder, PREFIX + "[0-9]*" + SUFFIX)) {
      for (Path other : all) {
        if (!other.equals(file) && Files.getOwner(other).equals(Files.getOwner(file))) {
          deleteIfAbandoned(other);
        }
      }
    }
  }

  private static void deleteIfAbandoned(Path partial) throws IOException {
    boolean abandoned;
    try (FileChannel lock = openLock(partial)) {
      abandoned = lock.tryLock() != null;
    }
    if (abandoned) {
      delete(partial);
    }
  }

  private static FileChannel openLock(Path partial) throws IOException {
    return FileChannel.open(Path.of(partial + LOCK), CREATE, WRITE);
  }

  private static void delete(Path partial) {
    try {
      for (String ending : COMPANIONS) {
        Files.deleteIfExists(Path.of(partial + ending));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
    delete(file);
  }
}
