package dev.omok.core.engine;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Self-play games, one to a line, kept so that a later run can go on from them. */
record GameFile(Path path) {
  /** No games if there is no file yet. */
  List<TrainingGame> read() throws IOException {
    List<TrainingGame> games = new ArrayList<>();
    for (String line : Files.exists(path) ? Files.readAllLines(path) : List.<String>of()) {
      try {
        games.add(TrainingGame.parse(line));
      } catch (IllegalArgumentException e) {
        throw new IOException(path + ", line " + (games.size() + 1) + ": " + e.getMessage(), e);
      }
    }
    return games;
  }

  void append(List<TrainingGame> games) throws IOException {
    Files.write(path, games.stream().map(TrainingGame::line).toList(), CREATE, APPEND);
  }
}
