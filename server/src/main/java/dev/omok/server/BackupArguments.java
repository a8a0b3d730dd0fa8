package dev.omok.server;

import dev.omok.server.platform.refusal.StartupException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The words after {@code omok backup}.
 *
 * @param keep how many backups to leave in the folder; empty for all
 */
record BackupArguments(Path target, boolean isFolder, OptionalInt keep) {
  static final String USAGE = "backup FILE, backup FOLDER [--keep N]";

  /**
   * @throws StartupException if they are not one of the forms in {@link #USAGE}
   */
  static BackupArguments of(List<String> words) {
    List<String> rest =
        new ArrayList<>(
            words.stream()
                .flatMap(
                    word ->
                        Stream.of(
                            word.startsWith("--keep=") ? word.split("=", 2) : new String[] {word}))
                .toList());
    OptionalInt keep = OptionalInt.empty();
    int flag = rest.indexOf("--keep");
    if (flag >= 0) {
      rest.remove(flag);
      if (flag == rest.size() || !rest.get(flag).matches("[1-9]\\d{0,5}")) {
        throw new StartupException("--keep takes the number of backups to leave, from 1.");
      }
      keep = OptionalInt.of(Integer.parseInt(rest.remove(flag)));
    }
    for (String word : rest) {
      if (word.startsWith("-")) {
        throw wrong("There is no option " + word);
      }
    }
    if (rest.size() != 1) {
      throw wrong(rest.isEmpty() ? "No file or folder is named" : "More than one place is named");
    }
    Path target = Path.of(rest.get(0)).toAbsolutePath().normalize();
    boolean isFolder = keep.isPresent() || rest.get(0).endsWith("/") || Files.isDirectory(target);
    return new BackupArguments(target, isFolder, keep);
  }

  private static StartupException wrong(String cause) {
    return new StartupException(cause + ". Give one of: " + USAGE + ".");
  }
}
