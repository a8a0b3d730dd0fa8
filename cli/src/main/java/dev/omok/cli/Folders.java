package dev.omok.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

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
}
