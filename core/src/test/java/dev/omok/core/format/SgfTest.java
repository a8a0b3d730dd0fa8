package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Boards;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
  @Test
  void theRootGivesSizeRuleNamesAndResult() {
    assertThat(game("(;GM[1]SZ[19]RU[4]PB[A \\] b]PW[ ]RE[W+Resign];B[bc];W[])"))
        .isEqualTo(
            GameRecord.of(19, Rule.RENJU, Arrays.asList(new Point(3, 2), null))
                .withNames("A ] b", null)
                .withResult(new Result(Color.WHITE, Result.Cause.RESIGNATION)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[cc]))",
        "From a mail (see below):\n(\n;5A[gg][hh]C[a ) b \\] (;]\n;B [hh]\r;W[ig];B[aa];)\n---",
        "(;Black[hh];White[ig];b[aa])",
        "\uFEFF(;SZ[15:15]\u00A0;B[hh];W[ ig ];B[aa])"
      })
  void onlyTheMainLinesMovesCount(String sgf) {
    assertThat(outline(sgf)).containsExactly("h8 i9 a15");
  }

  @Test
  void setUpStonesArePlacedFirst() {
    assertThat(game("(;SZ[5]AB[aa:da]AW[ab][bb];AE[bb];B[ea])").replay().board())
        .isEqualTo(
            Boards.board(
                """
        X X X X X
        O . . . .
        . . . . .
        . . . . .
        . . . . .
        """));
  }

  @Test
  void ttIsAPassOnlyWhereItIsOffTheBoard() {
    assertThat(outline("(;SZ[19];B[tt])(;SZ[20];B[tt])")).containsExactly("pass", "t1");
  }

  @Test
  void theCallersRuleOutranksTheFilesButItsSizeDoesNot() {
    GameRecord game = Entries.game("(;SZ[9]RU[Renju])", new Hints(Rule.CARO, 19));
    assertThat(List.of(game.rule(), game.size())).containsExactly(Rule.CARO, 9);
  }

  @Test
  void aBadTreeDoesNotStopTheRest() {
    assertThat(outline("(;B[h8];W[aa])\n(;SZ[4])\n(;B[aa];AB[bb])\n(;B[hh]\n(;GM[4];B[bb])"))
        .containsExactly(
            "bad-record 1:5", "bad-size 2:6", "bad-record 3:12", "bad-record 4:1", "b14");
  }

  @Test
  void aFileThatIsCutOffSaysWhatIsOpen() {
    assertThat(outline("(;B[hh];W[i")).containsExactly("bad-record 1:10");
  }

  @Test
  void nestingAndLengthHaveLimits() {
    assertThat(outline("(;".repeat(1000) + ")".repeat(1000))).containsExactly("");
    assertThat(outline("(;".repeat(100_000))).containsExactly("over-limit 1:2001");
    assertThat(outline("(" + ";B[]".repeat(2001) + ")")).containsExactly("over-limit 1:8005");
  }

  @Test
  void aTreeMayBeOneLineOfAnyLength() {
    String sgf = "(;PB[김];B[hh](;W[ig])" + "(;W[aa]C[다른 수])".repeat(100_000) + ")(;B[h8])";
    assertThat(outline("A title\n" + sgf))
        .containsExactly("h8 i9", "bad-record 2:" + (sgf.length() - 3));
    assertThat(Reading.entries(sgf.getBytes(UTF_8), Hints.NONE).get(0).provenance().warnings())
        .isEmpty();
  }

  @Test
  void theFirstSemicolonMayBeMissing() {
    assertThat(Format.SGF.write(Entries.all("(\nSZ[9]C[hi]\n;B[ee])", Hints.NONE).get(0)))
        .contains("SZ[9]", "C[hi]\n;B[ee])");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(;B[hh]C[so\\];W[ig])",
        "(;B[hh]C[so;W[ig])",
        "(;C[so\\]B[hh])",
        "(;PB[Ann SZ[19];B[hh])",
        "(;B[hh](;W[ig]C[so\\])(;C[or]W[aa]))"
      })
  void aValueThatSwallowedItsBracketIsRefused(String sgf) {
    assertThatThrownBy(() -> game(sgf)).hasMessageContaining("swallowed its closing bracket");
  }

  @Test
  void aCommentMayQuoteAMove() {
    assertThat(outline("(;B[hh]C[not ;W[ig\\]];W[aa]C[nor ;B\\[bb])")).containsExactly("h8 a15");
  }

  @Test
  void noVerdictIsGivenOnAPartOfABrokenTree() {
    assertThat(outline("(;B[hh]);W[ig](;B[aa]))\n(;GM[4];B[bb])(;B[cc])"))
        .containsExactly("bad-record 1:9", "bad-record 1:15", "b14", "c13");
    assertThat(outline("(;B[hh]C[a[1] :-)](;W[aa])(;W[bb]))"))
        .allMatch(entry -> entry.startsWith("bad-record"));
  }

  @Test
  void theClockIsWrittenAfterEachMove() {
    GameRecord game =
        game("h8").withTimes(List.of(new MoveTime(Duration.ofMillis(20), Duration.ofMinutes(5))));
    assertThat(Format.SGF.write(game)).contains(";B[hh]MT[0.02]BL[300]");
    assertThat(game(Format.SGF.write(game))).isEqualTo(game);
  }

  @ParameterizedTest
  @CsvSource({
    "8, FREESTYLE_CARO",
    "9, CARO",
    "Taraguchi-10, RENJU",
    "Soosõrv-8, RENJU",
    "Yamaguchi rule, RENJU",
    "RIF, RENJU",
    "Gomoku+Swap2, STANDARD"
  })
  void aRuleIsKnownByItsNumberOrItsOpening(String name, Rule rule) {
    assertThat(game("(;RU[" + name + "])").rule()).isEqualTo(rule);
    assertThat(Reading.warnings("(;RU[" + name + "])", Hints.NONE)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "RE[B], B+",
    "RE[B+Draw], 0",
    "RE[w+time], W+T",
    "RE[B+Forfeit], B+F",
    "RE[B+Three-three], B+",
    ";B[hh];W[resign], B+R",
    "RE[B];B[hh];W[Resign], B+R",
    "RE[0];B[resign], 0"
  })
  void aResultIsWrittenInItsStandardForm(String stated, String written) {
    assertThat(Format.SGF.write(game("(;" + stated + ")"))).contains("RE[" + written + "]");
  }

  @Test
  void noStoneFollowsAResignation() {
    assertThat(outline("(;B[resign];W[hh])")).containsExactly("bad-record 1:15");
  }

  @Test
  void aCharsetsNameMayBeAnything() {
    assertThat(outline("(;CA[_x];B[hh])")).containsExactly("h8");
  }
}
