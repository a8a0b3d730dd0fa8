package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Boards;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.nio.charset.Charset;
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

  @ParameterizedTest
  @CsvSource({
    "x-windows-949, '', 이세돌", "x-windows-949, CA[UTF-8], 박정환", "GBK, '', 曹冬和吴镝",
        "GBK, CA[gb2312], 谢", "GBK, CA[UTF-8], 天元",
    "Shift_JIS, '', 中村茂", "Shift_JIS, CA[Shift_JIS], 能ゾ", "UTF-8, CA[gb2312], 浙江",
        "ISO-8859-1, '', José Müller", "windows-1251, /CA[windows-1251], Иван"
  })
  void namesAreDecodedWhateverTheFileClaims(String charset, String claim, String name) {
    byte[] sgf =
        ("(;PB[" + name + "]" + claim.replace('/', '\n') + ";B[hh])")
            .getBytes(Charset.forName(charset));
    assertThat(Reading.entries(sgf, Hints.NONE))
        .map(entry -> entry.asGame().names().black())
        .containsExactly(name);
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
