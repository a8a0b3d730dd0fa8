package dev.omok.core;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The outside test data that {@code OMOK_CORPUS} points to. Without it, a test is skipped. */
public final class Corpus {
  private Corpus() {}

  public static Path path(String name) {
    String folder = System.getenv("OMOK_CORPUS");
    assumeTrue(folder != null && !folder.isBlank(), "OMOK_CORPUS is not set");
    return Path.of(folder, name);
  }

  /** The rows of a tab-separated file, keyed by its header. */
  public static List<Map<String, String>> table(String name) throws IOException {
    List<String> lines = Files.readAllLines(path(name));
    String[] header = lines.get(0).split("\t", -1);
    return lines.stream().skip(1).map(line -> row(header, line.split("\t", -1))).toList();
  }

  private static Map<String, String> row(String[] header, String[] cells) {
    Map<String, String> row = new HashMap<>();
    for (int i = 0; i < header.length; i++) {
      row.put(header[i], cells[i]);
    }
    return row;
  }
}
