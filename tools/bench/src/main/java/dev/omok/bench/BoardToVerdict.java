package dev.omok.bench;

import dev.omok.core.board.Board;
import dev.omok.core.rules.Rule;
import dev.omok.core.slow.SlowJudge;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Judging a board that is in memory, against a scan of every cell. */
@State(Scope.Thread)
@OperationsPerInvocation(SampleBoards.COUNT)
public class BoardToVerdict {
  @Param({"19", "15"})
  public int size;

  private Board[] boards = {};
  private int[][][] grids = {};

  @Setup
  public void prepare() {
    boards = SampleBoards.midGame(size).toArray(Board[]::new);
    grids = Stream.of(boards).map(SampleBoards::cells).toArray(int[][][]::new);
  }

  @Benchmark
  public void omok(Blackhole sink) {
    for (Board board : boards) {
      sink.consume(Rule.STANDARD.judge(board));
    }
  }

  @Benchmark
  public void baseline(Blackhole sink) {
    for (int[][] cells : grids) {
      sink.consume(SlowJudge.firstFive(cells));
    }
  }
}
