package dev.omok.server.platform.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of backups that are named after their time, so that the names sort by age. */
public record BackupFolder(Path folder) {
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("'omok-'uuuu-MM-dd'T'HHmmss'Z.db'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);
  private static final Pattern ANY_NAME = Pattern.compile("omok-\\d{4}-\\d\\d-\\d\\dT\\d{6}Z\\.db");

  public Path fileAt(Instant time) {
    return folder.resolve(NAME.format(time));
  }

  /**
   * Deletes the oldest until so many are left, and says how many went. It touches no file of
   * another name, and never the one just made, even if the clock has been set back.
   */
  public int keepNewest(int count, Path justMade) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> surplus =
          files
              .filter(
                  file ->
                      ANY_NAME.matcher(String.valueOf(file.getFileName())).matches()
                          && !file.equals(justMade))
              .sorted(Comparator.reverseOrder())
              .skip(count - 1)
              .toList();
      for (Path file : surplus) {
        Files.deleteIfExists(file);
      }
      return surplus.size();
    }
  }
}
