package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.Corpus;
import dev.omok.core.board.Color;
import dev.omok.core.format.Replay.Reason;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Real files, held to what an independent script found in them. */
class ConformanceTest {
  private static final Map<String, Reason> PSQ_ENDINGS =
      Map.of(
          "five",
          Reason.FIVE,
          "overline-win",
          Reason.FIVE,
          "board-full",
          Reason.FULL,
          "occupied",
          Reason.ILLEGAL,
          "off-board",
          Reason.ILLEGAL,
          "unfinished",
          Reason.UNFINISHED,
          "move-limit",
          Reason.UNFINISHED);

  /** The files whose own statement of their charset is wrong. */
  private static final Map<String, Charset> CHARSETS =
      Map.of(
          "sgf/says-utf8-is-gbk.sgf",
          Charset.forName("GBK"),
          "sgf/two-trees-variations.sgf",
          UTF_8);

  @Test
  void aFileThatMisstatesItsCharsetHasTheSameMovesAndAWarning() throws IOException {
    String name = "sgf/says-utf8-is-gbk.sgf";
    List<Entry> entries = Reading.entries(Files.readAllBytes(Corpus.path(name)), Hints.NONE);
    assertThat(entries).anyMatch(Undecoded::isIn);
    assertThat(entries)
        .map(entry -> entry.asGame().moves())
        .isEqualTo(games(name).stream().map(GameRecord::moves).toList());
  }

  @Test
  void everyJudgeCaseGivesItsOutput() throws IOException {
    List<Path> cases = files("boards", ".in");
    assertThat(cases).hasSize(24);
    for (Path input : cases) {
      assertThat(JudgeText.of(Rule.STANDARD.judge(Entries.board(Files.readAllBytes(input)))))
          .as("%s", input)
          .isEqualTo(Files.readString(Path.of(input.toString().replaceFirst("in$", "out"))));
    }
  }

  @Test
  void everyTournamentGameEndsAsListed() throws IOException {
    List<Map<String, String>> rows = Corpus.table("psq/expected.tsv");
    assertThat(rows).hasSize(2412);
    for (Map<String, String> row : rows) {
      GameRecord game = games("psq/" + row.get("file")).get(0);
      Replay replay = game.replay();
      assertThat(
              List.of(
                  game.rule().id(),
                  "" + game.size(),
                  "" + game.moves().size(),
                  replay.reason(),
                  winner(replay),
                  game.result().winner() == null ? "draw" : game.result().winner().id(),
                  replay.warnings().stream()
                      .anyMatch(warning -> warning.code().equals("moves-after-end"))))
          .as(row.get("file"))
          .containsExactly(
              row.get("rule"),
              row.get("size"),
              row.get("moves"),
              PSQ_ENDINGS.get(row.get("ending")),
              row.get("replay_winner").replace("draw", "-"),
              row.get("source_winner"),
              row.get("notes").contains("moves-after-end"));
      assertThat(Reading.game(Format.PSQ.write(game))).isEqualTo(game);
    }
  }

  @Test
  void everyPlayOkGameEndsAsListed() throws IOException {
    List<Map<String, String>> rows = Corpus.table("playok/expected.tsv");
    assertThat(rows).hasSize(270);
    Map<String, List<GameRecord>> files = new HashMap<>();
    for (Map<String, String> row : rows) {
      GameRecord game =
          files
              .computeIfAbsent("playok/" + row.get("file"), ConformanceTest::games)
              .get(Integer.parseInt(row.get("game")) - 1);
      Color stated = game.result().winner();
      String ending = row.get("ending");
      assertThat(
              List.of(
                  "" + game.moves().stream().filter(move -> move.point() != null).count(),
                  stated == null ? "draw" : stated.id(),
                  winner(game.replay()),
                  game.replay().warnings().stream().map(Warning::code).toList()))
          .as("%s", row)
          .containsExactly(
              row.get("stones"),
              row.get("winner_colour"),
              ending.equals("no-five") ? "-" : row.get("winner_colour"),
              ending.endsWith("extra-stone") ? List.of("moves-after-end") : List.of());
    }
    assertThat(files.values().stream().mapToInt(List::size).sum()).isEqualTo(270);
  }

  @Test
  void everySgfFileOpensAndReadsBack() throws IOException {
    List<Path> files = files("sgf", ".sgf");
    assertThat(files).hasSize(11);
    for (Path file : files) {
      for (GameRecord game : games("sgf/" + file.getFileName())) {
        assertThat(game.moves()).isNotEmpty();
        assertThat(game.replay().reason()).as("%s", file).isIn(Reason.FIVE, Reason.UNFINISHED);
        assertThat(Reading.game(Format.SGF.write(game))).isEqualTo(game);
      }
    }
  }

  @Test
  void everyRefereedSgfGameEndsAsItsRefereeSaid() throws IOException {
    List<Map<String, String>> rows = Corpus.table("sgf/expected.tsv");
    assertThat(rows).hasSize(60);
    for (Map<String, String> row : rows) {
      GameRecord game = games("sgf/" + row.get("file")).get(Integer.parseInt(row.get("game")) - 1);
      // That referee does not write the forbidden move down.
      String winner =
          row.get("TE").contains("forbidden")
              ? "-"
              : row.get("RE").startsWith("B") ? "black" : "white";
      assertThat(List.of("" + game.moves().size(), winner(game.replay())))
          .as("%s", row)
          .containsExactly(row.get("moves"), winner);
    }
  }

  private static String winner(Replay replay) {
    return replay.winner().map(Color::id).orElse("-");
  }

  private static List<GameRecord> games(String name) {
    try {
      List<Entry> entries =
          Reading.entries(
              Files.readAllBytes(Corpus.path(name)), Hints.NONE.withCharset(CHARSETS.get(name)));
      assertThat(entries).as(name).noneMatch(Undecoded::isIn);
      return entries.stream().map(Entry::asGame).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Path> files(String folder, String ending) throws IOException {
    try (Stream<Path> files = Files.list(Corpus.path(folder))) {
      return files.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
