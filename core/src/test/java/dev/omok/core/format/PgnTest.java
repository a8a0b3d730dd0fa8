package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnTest {
  private static final String TAGS =
      """
      [Black "first"]
      [White "second"]
      [Result "1-0"]
      [GameType "61,15"]

      """;

  @ParameterizedTest
  @CsvSource({
    "1. a1 b1 2. c1 white 3. -- d1 4. e1 f1, first",
    "1. a1 b1 2. c1 black 3. d1 e1 4. f1, second",
    "1. a1 b1 2. c1 d1 3. e1 -- 4. black f1, first",
    "1. a1 b1 2. c1 d1 3. e1 -- 4. white -- 5. f1, second"
  })
  void swap2DecidesWhichSeatIsBlack(String moves, String black) {
    GameRecord game = game(TAGS + moves.replace(". ", ".\n") + " 1-0");
    assertThat(Format.MOVES.write(game)).isEqualTo("a1 b1 c1 d1 e1 f1\n");
    assertThat(game.names().black()).isEqualTo(black);
    assertThat(game.result())
        .isEqualTo(Result.win(black.equals("first") ? Color.BLACK : Color.WHITE));
  }

  @Test
  void laterInAGameTheDashesAreAPass() {
    assertThat(outline(TAGS + "1. a1 b1 2. c1 black 3. d1 -- 4. e1 1-0"))
        .containsExactly("a1 b1 c1 d1 pass e1");
  }

  @Test
  void aBadOrEmptyGameDoesNotStopTheRest() {
    assertThat(outline(TAGS + "1. a1 ?? 1-0\n" + TAGS + TAGS + "1. h8 1-0"))
        .containsExactly("bad-record 6:7", "", "h8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [Size "19x19"]/[Variant "Freestyle"]                  | 19 | FREESTYLE
      [Black "a"] [BoardSize "20"] [Rule "Renju"]           | 20 | RENJU
      [size "9"]/[Rule "Swap2"]/[Variant "Caro"]            | 9  | CARO
      [Game "Renju"]                                        | 15 | RENJU
      [Game "Omok"]                                         | 15 | STANDARD
      """)
  void tagsStateTheSizeAndTheRule(String tags, int size, Rule rule) {
    GameRecord game = game(tags.replace('/', '\n') + "\n\n1. h8 i9");
    assertThat(List.of(game.size(), game.rule())).containsExactly(size, rule);
  }

  @Test
  void whatTheTagsLeaveInDoubtIsWarnedOf() {
    assertThat(Reading.warnings("[Game \"Gomoku\"]\n[Rule \"House\"]\n1. h8", Hints.NONE))
        .containsExactly("rule-not-known");
    assertThat(Reading.warnings("[Black \"a\"]\ng8 a1 h8 a2 j8 a3 k8 a5 l8", Hints.NONE))
        .containsExactly("i-may-be-skipped");
    assertThat(game("[Black \"a\"]\n1. r17").size()).isEqualTo(19);
  }

  @Test
  void penteOrgPlaysOnNineteenLinesWithoutColumnI() {
    GameRecord game =
        game(
            """
        [Game "Gomoku"]
        [Date "12/31/2024"]
        [Player 1 Name "Kim"]
        [Player 2 Name "Lee"]
        [Result "0-1"]

        1. K10 T19 2. H1 0-1
        """);
    assertThat(Format.SGF.write(game))
        .contains("SZ[19]", "PB[Kim]PW[Lee]RE[W+]DT[2024-12-31]", ";B[jj];W[sa];B[hs]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      [Black "a"]/[Size 19]/[White "b"]   | bad-record 2:1
      [Size 19]/[White "b"]               | bad-record 1:1
      [Black "a"]/a remark/[White "b"]    | bad-record 2:1
      [Rule "caro"]/[Black "a]/[White "b"]  | bad-record 2:1
      [Rule "caro"]/[Result "1-0]/[White "b"] | bad-record 2:1
      [Rule "caro"]/Black "a"]/[White "b"]  | bad-record 2:1
      [Rule "caro"]/white/[White "b"]     | bad-record 2:1
      [Rule "caro"]/[/[White "b"]         | bad-record 2:1
      Rule "caro"]/[White "b"]            | bad-record 1:1
      [Game "Keryo-Pente"]                | unsupported-format 1:8
      [FEN "x"]                           | unsupported-format 1:7
      """)
  void noVerdictIsGivenOnTheRestOfABrokenRecord(String tags, String error) {
    assertThat(outline(tags.replace('/', '\n') + "\n1. a1 b1 1-0\n" + TAGS + "1. h8 1-0"))
        .containsExactly(error, "h8");
  }

  @Test
  void aBrokenTagBelowAGameWithoutAResultBelongsToTheNext() {
    assertThat(outline(TAGS + "1. h8\n[Rule \"caro]\n" + TAGS + "1. a1 1-0"))
        .containsExactly("h8", "bad-record 7:1");
  }

  @Test
  void movesThatATagHasCutOffFromTheirStartAreNoGame() {
    assertThat(outline(TAGS + "1. h8 ??\n[Round \"2\"]\n2. a1 a2 1-0"))
        .containsExactly("bad-record 6:7", "bad-record 8:1");
  }

  @Test
  void commentsAndGlyphsAreNoMoves() {
    String moves = "{Opening: calm} 1. h8 {not a1, 0-1} h9 $1 2. i8{long\n[Black b]\n}i9 1-0 {end";
    assertThat(outline(TAGS + moves)).containsExactly("h8 h9 i8 i9");
    assertThat(game("[Rule \"caro\"]\n{note}\n" + TAGS + "1. h8").rule()).isEqualTo(Rule.CARO);
  }

  @Test
  void commentsAndGlyphsStayWithTheirMoves() {
    String moves =
        "{calm} 1. a1 $1 {corner} b1 2. c1{two\nlines}white {a choice} 3. -- d1 1-0 {end}";
    GameTree tree = Reading.tree(TAGS + moves);

    assertThat(new String(Reading.written(tree, Format.SGF, UTF_8), UTF_8).replace("\n;", ";"))
        .contains("C[calm];B[ao]C[$1\ncorner];W[bo];B[co]C[two\nlines\na choice];W[do]C[end]");
  }

  @ParameterizedTest
  @CsvSource({"1. h8 {good h9 1-0", "1. h8 {good h9 2. i8 {bad} i9 1-0"})
  void aCommentThatSwallowsMovesIsRefused(String moves) {
    assertThat(outline(TAGS + moves + "\n" + TAGS + "1. a1 1-0"))
        .containsExactly("bad-record 6:7", "a1");
  }

  @Test
  void aGameThatLacksItsTagsIsNotPassedOver() {
    assertThat(outline(TAGS + "1. h8 1-0\n1. a1 0-1")).containsExactly("h8", "bad-record 7:1");
  }

  @Test
  void theTagsTellTheStory() {
    String more = "[Event \"Cup\"]\n[Date \"2024.05.01\"]\n[Round \"-\"]\n[Termination \"time\"]\n";
    assertThat(Format.SGF.write(game(more + TAGS + "1. h8 1-0")))
        .contains("RE[B+T]DT[2024-05-01]EV[Cup]GC[time]");
  }
}
