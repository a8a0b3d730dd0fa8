package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path folder;

  @Test
  void aBoardIsExplained() {
    assertThat(
            Outcome.of("XXX.XX\n......\nOOOOOO\n......\n......\n......", "check", "--rule=renju")
                .out())
        .isEqualTo(
            """
        -:1: white wins with 6 right from row 3, column 1
          forbidden to black: row 1, column 4 (d6), overline
        """);
  }

  @Test
  void aGameIsReplayed() {
    assertThat(Outcome.of("(;PB[Ann];B[hh];W[hh])", "check").out())
        .isEqualTo(
            "-:1: black wins at move 2: white's h8 on a stone is illegal (standard, 15x15; black Ann, white unknown)\n");
  }

  @Test
  void aRuleBeforeTheCommandCountsToo() {
    assertThat(Outcome.of("h8", "--rule", "caro", "check").out()).contains("(caro, 15x15)");
  }

  @Test
  void aFolderIsCheckedInOrderPastABadFile() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "0 3");
    Files.writeString(Files.createDirectory(folder.resolve("b")).resolve("game.sgf"), "(;B[hh])");
    Files.writeString(folder.resolve("c.png"), "a picture");
    Files.writeString(folder.resolve(".hidden"), "0 3");
    Outcome outcome = Outcome.of("", "check", "--json", folder.toString(), "missing.txt");
    assertThat(outcome.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("a.txt\",\"error\":{\"code\":\"bad-cell\""),
            line -> assertThat(line).contains("game.sgf\"", "\"reason\":\"unfinished\""),
            line ->
                assertThat(line)
                    .startsWith("{\"file\":\"missing.txt\",\"error\":{\"code\":\"no-file\""));
    assertThat(outcome.err()).contains("missing.txt: there is no such file", "left out 1", "c.png");
    assertThat(outcome.status()).isEqualTo(1);
  }

  @Test
  void manyLinesComeOutInOrder() {
    List<Integer> cells = IntStream.range(0, 5000).mapToObj(i -> i % 7 % 4).toList();
    String input =
        cells.stream()
            .map(cell -> "{\"board\":[[C,C,C,C,C]]}\n".replace("C", "" + cell))
            .collect(Collectors.joining());
    List<String> starts =
        List.of(
            "\"winner\":null",
            "\"winner\":\"black\"",
            "\"winner\":\"white\"",
            "\"error\":{\"code\":\"bad-cell\"");
    assertThat(
            Outcome.of(input, "check", "--json").out().lines().map(line -> line.split(",", -1)[1]))
        .isEqualTo(cells.stream().map(starts::get).toList());
  }

  @Test
  void invisibleCharactersInANameNeverReachTheTerminal() {
    String sgf = "(;PB[a\u202Eb\u3164];B[hh])(;B[\u202E\u001B])";
    Outcome text = Outcome.of(sgf, "check", "-", "x\u202E");
    assertThat(text.out()).contains("black a?b?,");
    assertThat(text.err()).contains("\"??\" is not a point", "x?: there is no such file");
    assertThat(Outcome.of(sgf, "check", "--json").out()).contains("\"a\\u202eb\\u3164\"");
  }

  @Test
  void theRecordedResultStandsBesideTheReplayedOne() {
    String sgf = "\n(;RE[B+R]DT[2024-05-01];B[hh])";
    assertThat(Outcome.of(sgf, "check").out())
        .isEqualTo(
            "-:2: unfinished after 1 move; recorded: black wins by resignation (standard, 15x15)\n");
    assertThat(Outcome.of(sgf, "check", "--json").out())
        .contains(
            "\"recorded\":{\"winner\":\"black\",\"reason\":\"resignation\"}",
            "\"info\":{\"date\":\"2024-05-01\"",
            "\"ruleSource\":\"assumed\"",
            "\"startLine\":2}");
  }
}
