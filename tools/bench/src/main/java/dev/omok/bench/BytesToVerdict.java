package dev.omok.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Entries;
import dev.omok.core.rules.Rule;
import dev.omok.core.slow.SlowJudge;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Reading and judging a clean grid, against the usual solution to the contest problem. */
@State(Scope.Thread)
@OperationsPerInvocation(SampleBoards.COUNT)
public class BytesToVerdict {
  @Param({"19", "15"})
  public int size;

  private byte[][] texts = {};

  @Setup
  public void prepare() {
    texts = SampleBoards.midGame(size).stream().map(SampleBoards::grid).toArray(byte[][]::new);
  }

  @Benchmark
  public void omok(Blackhole sink) {
    for (byte[] text : texts) {
      sink.consume(Rule.STANDARD.judge(Entries.board(text)));
    }
  }

  @Benchmark
  public void baseline(Blackhole sink) throws IOException {
    for (byte[] text : texts) {
      BufferedReader in =
          new BufferedReader(new InputStreamReader(new ByteArrayInputStream(text), UTF_8));
      int[][] cells = new int[size][size];
      for (int[] row : cells) {
        StringTokenizer words = new StringTokenizer(in.readLine());
        for (int col = 0; col < row.length; col++) {
          row[col] = Integer.parseInt(words.nextToken());
        }
      }
      sink.consume(SlowJudge.firstFive(cells));
    }
  }
}
