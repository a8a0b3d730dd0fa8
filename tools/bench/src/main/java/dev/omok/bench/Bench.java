package dev.omok.bench;

import dev.omok.core.board.Board;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.TimeValue;

/** The steps of tools/bench/run that are written in Java. */
public final class Bench {
  private static final String USAGE =
      "Usage: bench.jar (jmh ITERATION_MS | boards FILE | rounds FILE | pairing PLAYERS)";

  private Bench() {}

  public static void main(String[] args) throws IOException, RunnerException {
    switch (args.length == 2 ? args[0] : "") {
      case "jmh" -> new Ratios(TimeValue.milliseconds(Long.parseLong(args[1]))).print();
      case "pairing" -> SwissRounds.print(Integer.parseInt(args[1]));
      case "boards" -> writeBoards(Path.of(args[1]));
      case "rounds" -> System.out.println(HttpRounds.summary(Files.readAllLines(Path.of(args[1]))));
      default -> {
        System.err.println(USAGE);
        System.exit(2);
      }
    }
  }

  /** The requests for wrk, with a blank line after each. */
  private static void writeBoards(Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      for (Board board : SampleBoards.halfWon()) {
        out.write(SampleBoards.grid(board));
        out.write('\n');
      }
    }
  }
}
