package dev.omok.bench;

import dev.omok.core.board.Board;
import dev.omok.core.rules.Rule;
import dev.omok.core.slow.SlowJudge;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Judging a board that is in memory, against a scan of every cell. */
@State(Scope.Thread)
@OperationsPerInvocation(Positions.COUNT)
public class BoardToVerdict {
  private final Board[] boards = Positions.midGame().toArray(Board[]::new);
  private final int[][][] grids = Stream.of(boards).map(Positions::cells).toArray(int[][][]::new);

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
