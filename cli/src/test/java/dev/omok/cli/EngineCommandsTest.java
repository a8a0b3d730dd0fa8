package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class EngineCommandsTest {
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();

  @Test
  void solvePrintsTheWinningLine() {
    assertThat(omok(0, "h8 g8 i8 a1 j8 a15 k8 o1", "solve")).isEqualTo("black wins by vcf: l8\n");
  }

  @Test
  void solveReadsABoardAndTakesTheTurn() {
    String board =
        """
        X X X X .
        . . . . .
        . O O O O
        . . . . .
        . . . . .
        """;
    assertThat(omok(0, board, "solve", "--turn", "white", "--json"))
        .isEqualTo(
            """
            {"file":"-","outcome":"win","turn":"white","color":"white","kind":"vcf","line":[{"row":3,"col":1}],"startLine":1}
            """);
  }

  @Test
  void solveSaysWhenItKnowsNoWin() {
    assertThat(omok(0, "h8", "solve")).isEqualTo("unknown: no forced win was found for white\n");
  }

  @Test
  void solveListsMissedWins() {
    assertThat(omok(0, "h8 g8 i8 a1 j8 a15 k8 o1 o15 l8", "solve", "--missed"))
        .endsWith("move 9: black missed a win by vcf: l8\n");
  }

  @Test
  void solveNamesAMoveThatMayNotBePlayed() {
    assertThat(omok(1, "h8 a1 i8 a15 j9 o1 j10 o15 j8", "solve", "--rule", "renju")).isEmpty();
    assertThat(errors.toString(UTF_8)).contains("Move 9 is forbidden in renju.");
  }

  @Test
  void theEngineSpeaksGomocup() {
    assertThat(omok(0, "START 15\nBEGIN\nEND\n", "engine", "--level", "2", "--rule", "omok"))
        .isEqualToNormalizingNewlines("OK\n7,7\n");
  }

  @Test
  void bothCommandsSearchOnSeveralThreads() {
    assertThat(omok(0, "h8 a1 i8 a15 j9 o1 j10 o15", "solve", "--threads", "2"))
        .startsWith("black wins by vct: ");
    assertThat(
            omok(0, "START 15\nINFO max_node 2000\nTURN 7,7\nEND\n", "engine", "--threads", "99"))
        .matches("OK\\R\\d+,\\d+\\R");
  }

  @Test
  void threadsThatCannotBeUsedAreWrongUsage() {
    omok(2, "", "engine", "--threads", "0");
    omok(2, "h8", "solve", "--missed", "--threads", "2");

    assertThat(errors.toString(UTF_8))
        .contains("--threads is 1 or more", "--missed uses one thread");
  }

  @Test
  void anUnknownLevelIsWrongUsage() {
    omok(2, "", "engine", "--level", "6");
    assertThat(errors.toString(UTF_8)).contains("--level is 1 to 5");
  }

  private String omok(int status, String input, String... args) {
    ByteArrayInputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    assertThat(Main.run(new Terminal(in, out, errors, false, false, false), args))
        .isEqualTo(status);
    return out.toString(UTF_8);
  }

  @Test
  void solveLetsTheRecordSayWhoseTurnItIs() {
    assertThat(omok(0, "(;AW[aa:da]AB[ac][bc][cc]PL[W])", "solve"))
        .isEqualTo("white wins by vcf: e15\n");
  }
}
