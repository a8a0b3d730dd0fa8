package dev.omok.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in forms that players keep, each held to its row of the corpus's table. */
class BroughtConformanceTest {
  /** Of the files that may be either read or refused. */
  private static final Set<String> REFUSED = Set.of("number-pairs.txt", "sjis-backslash.sgf");

  @Test
  void everyFileGivesWhatItMust() throws IOException {
    List<String> rows = Files.readAllLines(brought("expected.tsv"));
    assertThat(rows).hasSize(1 + 36);
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("\t", -1);
      if (cells[1].equals("engine")) {
        Outcome session = Outcome.of(Files.readString(brought(cells[0])), "engine");
        assertThat(session.out().lines()).containsExactly("OK", cells[5]);
        continue;
      }
      Outcome outcome = run(cells[0], "check", "--json");
      if (cells[1].equals("game-or-refuse")) {
        cells[1] = REFUSED.contains(cells[0]) ? "refuse" : "game";
      }
      assertThat(outcome.status()).as(row).isEqualTo(cells[1].equals("refuse") ? 1 : 0);
      assertThat(outcome.out().lines().findFirst().orElseThrow()).as(row).contains(expected(cells));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      letter-o.txt          | check --json             | "code":"bad-cell"
      letter-o.txt          | check --json             | "line":10,
      box-skipped.txt       | check                    | :20: no winner
      sgf-bdraw.sgf         | convert --to sgf         | RE[0]
      big5.sgf              | check --charset Big5     | black 練習黑方, white 練習白方
      second-seat-began.psq | check                    | black pbrain-seat2.exe
      c5.txt                | check --charset GBK      | black 甲队
      c5-braces.txt         | check                    | recorded: black wins (renju, 15x15; black 甲队
      cp1251-comment.sgf    | check --json             | --charset
      cp1251-comment.sgf    | check --charset cp1251   | black Смирнов
      sjis-backslash.sgf    | check --json             | swallowed its closing bracket
      sjis-backslash.sgf    | check --charset SJIS     | black wins at move 9
      variant-tag.pgn       | check                    | freestyle, 19x19
      pente-org.pgn         | check                    | recorded: black wins (standard, 19x19; black ann, white ben)
      rif.rif               | check                    | :14: white wins at move 10
      bdt.bdt               | check --json             | BDT
      offsets.txt           | check --json             | offsets from the centre
      cli-pgn.pgn           | check --json             | holds no moves
      number-pairs.txt      | check --json             | pairs of numbers
      o-is-black.txt        | check --black o          | black wins
      go-letters.txt        | check --columns skip-i   | black wins at move 9
      """)
  void andWhatItsNoteSays(String file, String command, String part) {
    assertThat(run(file, command.split(" ")).out()).contains(part);
  }

  private static String expected(String[] cells) {
    String winner = "\"winner\":" + (cells[2].equals("none") ? "null" : '"' + cells[2] + '"');
    return switch (cells[1]) {
      case "board" ->
          winner
              + ",\"start\":"
              + (cells[5].isEmpty()
                  ? "null"
                  : "{\"row\":" + cells[5].replace(" ", ",\"col\":") + "}");
      case "game" ->
          winner
              + ",\"reason\":\""
              + cells[3]
              + "\",\"ply\":"
              + (cells[4].isEmpty() ? "null" : cells[4])
              + ",";
      case "warn" -> "-may-be-";
      default -> "\"error\":";
    };
  }

  private static Outcome run(String file, String... command) {
    return Outcome.of(
        "",
        Stream.concat(Stream.of(command), Stream.of(brought(file).toString()))
            .toArray(String[]::new));
  }

  private static Path brought(String name) {
    String corpus = System.getenv("OMOK_CORPUS");
    assumeTrue(corpus != null && !corpus.isBlank(), "OMOK_CORPUS is not set");
    return Path.of(corpus, "brought", name);
  }
}
