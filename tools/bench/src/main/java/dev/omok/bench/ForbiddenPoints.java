package dev.omok.bench;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import dev.omok.core.slow.SlowFouls;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** All of a renju position's forbidden points, against the plain test at every empty point. */
@State(Scope.Thread)
@OperationsPerInvocation(ForbiddenPoints.POSITIONS)
public class ForbiddenPoints {
  static final int POSITIONS = 5376;

  private final Board[] boards;
  private final int[][][] grids;

  public ForbiddenPoints() {
    try {
      boards =
          SampleBoards.renju(Path.of(System.getenv("OMOK_CORPUS")))
              .subList(0, POSITIONS)
              .toArray(Board[]::new);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    grids = Stream.of(boards).map(SampleBoards::cells).toArray(int[][][]::new);
  }

  @Benchmark
  public void omok(Blackhole sink) {
    for (Board board : boards) {
      sink.consume(Rule.RENJU.forbiddenPoints(board, Color.BLACK));
    }
  }

  @Benchmark
  public void baseline(Blackhole sink) {
    for (int[][] cells : grids) {
      sink.consume(SlowFouls.all(cells, Rule.RENJU, Color.BLACK));
    }
  }
}
