package dev.omok.core.format;

import static dev.omok.core.format.Reading.game;
import static dev.omok.core.format.Reading.outline;
import static dev.omok.core.format.Reading.tree;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The formats that have little more than moves, and those that are refused by name. */
class OtherRecordsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "15\r\n15\r\n3\r\n7 7\r\n6 8\r\n14 0\r\n",
        "{[C5][a][b];B(H,8);W(I,9)MARK[1];B(A,1)}",
        "{{C5}[a][b];B(H,8);W(I,9);B(A,1)}",
        "{[C5]\n[a][b][][][];\nb( h , 8 );\nW(I,9);B(A,1);\n}\n",
        "See https://gomocalc.com/#/h8i9a1 for more",
        "https://renju-note.com/#gid:5,g:H8I9A1,c:2,p:B2",
        "h8_i9_a1"
      })
  void eachGivesItsMoves(String text) {
    assertThat(outline(text)).containsExactly("h8 i9 a1");
    assertThat(outline(text + "\n\n" + text)).containsExactly("h8 i9 a1", "h8 i9 a1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      15/15/3/7 7/6 8                  | bad-record 3:1
      15/15/3/7 7/6/6 6                | bad-record 5:1
      15/19/1/7 7                      | bad-size 1:1
      {[C5][a][b];B(H,8);W(H9)}        | bad-record 1:20
      {[C5][a][b];B(H,8)               | bad-record 1:1
      https://renju-note.com/#gid:5    | no-game 1:25
      [PlyCount "3"]/[Result "1-0"]/1-0 | bad-record 1:12
      """)
  void aFaultIsNamedWithItsPlace(String text, String error) {
    assertThat(outline(text.replaceAll("(?<![:/m])/", "\n"))).containsExactly(error);
  }

  @Test
  void c5HasNamesAResultAndADate() {
    GameRecord game = game("{[C5][甲][乙][后手胜][2024.05.01 10:00 北京][决赛];B(H,8)}");
    assertThat(List.of(game.names(), game.result(), game.info(), game.rule()))
        .containsExactly(
            new Names("甲", "乙"),
            Result.win(Color.WHITE),
            new GameInfo("2024-05-01 10:00", "决赛", null, "北京", null, null),
            Rule.RENJU);
  }

  @Test
  void aRenjuNoteLinkMaySetStonesUpAndLetWhiteBegin() {
    GameRecord game = game("https://renju-note.com/#g:H8,o:i,b:A15,w:B15");
    assertThat(Format.SGF.write(game)).endsWith("RU[Renju]\nAB[aa]\nAW[ba]\n;W[hh])\n");
  }

  @Test
  void aPosFileIsKnownByItsCountAndTextOfThatLengthIsNot() {
    assertThat(Reading.entries(HexFormat.of().parseHex("0470f000e0"), Hints.NONE))
        .map(Reading::outline)
        .containsExactly("h8 pass a15 o1");
    assertThat(outline("\nh8 i9,j10\t")).containsExactly("h8 i9 j10");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Cup=[A,B,-,8879,,,]          | UNSUPPORTED_FORMAT | BDT
      0,0, 1,1, 2,0/0,0, -1,1, 0,2 | UNSUPPORTED_FORMAT | offsets from the centre
      a.exe/b.exe/9,9,0/9,8,0/8,8,5 | UNSUPPORTED_FORMAT | pairs of numbers
      {[C6][a][b];B(J,10)}         | UNSUPPORTED_FORMAT | another game
      <?xml version="1.0"?>/<sheet> | UNSUPPORTED_FORMAT | XML other than
      %PDF-1.4/1 0 obj             | NOT_TEXT           | PDF
      """)
  void aKnownFormatThatIsNotReadIsRefusedByItsName(String text, Code code, String name) {
    FormatException error =
        ((Entry.Unreadable) Entries.all(text.replace('/', '\n'), Hints.NONE).get(0)).error();
    assertThat(error.code()).isEqualTo(code);
    assertThat(error.detail()).contains(name);
  }

  @Test
  void aCharsetThatIsGivenIsNotSecondGuessed() {
    byte[] sgf = "(;CA[GBK]PB[許功蓋];B[hh])".getBytes(Charset.forName("Big5"));
    assertThat(
            tree(sgf, Hints.NONE.withCharset(Charset.forName("Big5"))).mainLine().names().black())
        .isEqualTo("許功蓋");
  }
}
