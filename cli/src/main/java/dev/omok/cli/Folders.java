package dev.omok.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Folders that a command writes into. */
final class Folders {
  private Folders() {}

  /**
   * Makes the folder if it is missing. Java's own message for a file in the way is only its name.
   */
  static void create(Path folder) throws IOException {
    try {
      Files.createDirectories(folder);
    } catch (FileAlreadyExistsException e) {
      throw new IOException("a file is in the way of this folder", e);
    }
  }

  /** No file is ever replaced, and none is left empty or half written. */
  static void writeNewFile(Path target, Consumer<OutputStream> writer) throws IOException {
    Files.createDirectories(target.toAbsolutePath().getParent());
    Files.createFile(target);
    boolean whole = false;
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target))) {
        writer.accept(out);
      }
      whole = Files.size(target) > 0;
    } finally {
      if (!whole) {
        Files.delete(target);
      }
    }
  }
}
