package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Warning;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The charset is the caller's, or the format's, or UTF-8; and a wrong one changes no stone. */
class CharsetTest {
  private static final String BOARD = "1 1 1 1 1\n" + "0 0 0 0 0\n".repeat(4);

  @ParameterizedTest
  @CsvSource({
    "GBK, gb2312, 谢",
    "Shift_JIS, Shift_JIS, 能ゾ表",
    "windows-1251, windows-1251, Иван",
    "UTF-8, UTF-16, 김",
    "UTF-8, klingon, 김"
  })
  void sgfStatesItsCharsetAnywhereInItsFirstNode(String charset, String stated, String name) {
    Entry entry = only("(;PB[" + name + "]\nCA[" + stated + "];B[hh])", charset);
    assertThat(entry.asGame().names().black()).isEqualTo(name);
    assertThat(entry.provenance().warnings()).isEmpty();
  }

  @Test
  void eachTreeStatesItsOwn() {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(bytes("(;PB[王]CA[GBK])", "GBK"));
    file.writeBytes(bytes("(;PB[김]CA[EUC-KR])", "EUC-KR"));
    file.writeBytes(bytes("(;PB[José])", "UTF-8"));
    assertThat(Reading.entries(file.toByteArray(), Hints.NONE))
        .map(entry -> entry.asGame().names().black())
        .containsExactly("王", "김", "José");
  }

  @Test
  void soDoesXml() {
    String rif =
        "<database><player id='1' name='Иван'/>\n"
            + "<game black='1'><move>h8</move></game>\n".repeat(2)
            + "</database>";
    assertThat(
            Reading.entries(
                bytes("<?xml version='1.0' encoding='windows-1251'?>\n" + rif, "windows-1251"),
                Hints.NONE))
        .map(entry -> entry.asGame().names().black())
        .containsExactly("Иван", "Иван");
    assertThat(Reading.entries(bytes(rif, "windows-1251"), Hints.NONE))
        .hasSize(2)
        .allMatch(Undecoded::isIn);
  }

  @Test
  void aStringIsTextWhateverItStates() {
    assertThat(Reading.game("(;CA[GBK]PB[王])").names().black()).isEqualTo("王");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1251, Хороший ход",
    "GBK, 黑棋好",
    "x-windows-949, 좋은 수",
    "Big5, 練習",
    "windows-1252, olé"
  })
  void aGameWhoseCommentDoesNotDecodeIsJudgedButNotCopied(String charset, String comment) {
    Entry entry = only("(;B[hh]C[" + comment + "];W[ig])", charset);
    assertThat(Reading.outline(entry)).isEqualTo("h8 i9");
    assertThat(entry.provenance().warnings())
        .singleElement()
        .extracting(Warning::detail)
        .asString()
        .contains("not UTF-8", "--charset");
    for (Format format : List.of(Format.SGF, Format.LIB)) {
      assertThatThrownBy(() -> format.write(entry, UTF_8, OutputStream.nullOutputStream()))
          .hasMessageContaining("would be written damaged");
    }
    assertThat(Format.PSQ.write(entry)).contains("8,8,0");
  }

  @ParameterizedTest
  @EnumSource(names = {"SGF", "PSQ", "SVG"})
  void norIsANameThatDoesNotDecode(Format format) {
    Entry entry = only("[Black \"Иван\"]\n1. h8", "windows-1251");
    assertThatThrownBy(() -> format.write(entry)).hasMessageContaining("--charset");
  }

  @Test
  void aReplacementCharacterInTheFileIsOnlyText() {
    assertThat(Format.SGF.write(only("(;C[\uFFFD \uD800\uDC00])", "UTF-8")))
        .contains("C[\uFFFD \uD800\uDC00]");
  }

  @Test
  void aLibrarysCommentsNeedTheirCharsetToo() {
    Charset gbk = Charset.forName("GBK");
    byte[] file = Reading.written(Reading.tree("(;B[hh]C[黑棋])"), Format.LIB, gbk);
    assertThat(Reading.entries(file, Hints.NONE.withMaxTreeNodes(0))).allMatch(Undecoded::isIn);
    assertThat(Reading.entries(file, Hints.NONE.withCharset(gbk))).noneMatch(Undecoded::isIn);
  }

  @Test
  void oneDamagedCommentAmongHundredsKeepsItsBytes() {

    byte[] file =
        GameTreeTest.library("7800" + "68c8 badac6e5 0000".repeat(100) + "6948 f620 0000");
    Entry read = Reading.entries(file, Hints.NONE.withCharset(Charset.forName("GBK"))).get(0);
    assertThat(read.provenance().warnings()).map(Warning::code).containsExactly("stray-bytes");
    assertThat(Format.SGF.write(read)).contains("C[黑棋]", "C[%F6 ]");
  }

  @Test
  void aBracketThatIsLostToTheWrongCharsetIsARefusal() {
    assertThatThrownBy(() -> only("(;B[hh]C[表];W[ig])", "Shift_JIS").asGame())
        .hasMessageContainingAll("swallowed", "W[ig]", "--charset");
    byte[] russian = bytes("(;B[hh]C[ход];W[ig])", "windows-1251");
    assertThatThrownBy(() -> Reading.tree(russian, Hints.NONE.withCharset(Charset.forName("GBK"))))
        .hasMessageContaining("swallowed");
    assertThat(Reading.outline("{[C5][a][b;B(H,8);W(H,9)MARK[1];B(A,1)}"))
        .containsExactly("bad-record 1:1");
  }

  @Test
  void aBoardUnderATitleThatDoesNotDecodeIsJudged() {
    List<Entry> boards =
        Reading.entries(bytes(BOARD + "오목 대회 결승\n" + BOARD, "x-windows-949"), Hints.NONE);
    assertThat(boards)
        .map(board -> board.asPosition().judge().winner().orElseThrow())
        .containsExactly(Color.BLACK, Color.BLACK);
    assertThat(boards).map(Undecoded::isIn).containsExactly(false, true);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "+++++++/●●●●●++/+++++++/+++++++/+++++++/+++++++/+++++++",
        "● ● ● ● ●/. . . . ./. . . . ./. . . . ./. . . . .",
        "＋＋＋＋＋/●●●●●",
        "흑: h8 i8/백: a1 a2"
      })
  void stonesThatDoNotDecodeAreRefused(String board) {
    assertThat(Reading.entries(bytes(board.replace('/', '\n'), "x-windows-949"), Hints.NONE))
        .map(Reading::outline)
        .allMatch(entry -> entry.startsWith("wrong-charset"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"h8 h9/ｉ８ ｉ９/j8 j9", "ｈ８ ｈ９/i8 i9", "h8 h9/ｉ８", "h8 h9/ｉ８ i9/j8"})
  void fullWidthMovesInAnotherCharsetAreNoTitle(String moves) {
    for (String charset : List.of("x-windows-949", "GBK", "Shift_JIS", "Big5")) {
      byte[] file = bytes(moves.replace('/', '\n'), charset);
      assertThat(Reading.entries(file, Hints.NONE))
          .map(Reading::outline)
          .singleElement()
          .asString()
          .startsWith("wrong-charset");
      assertThat(Reading.entries(file, Hints.NONE.withCharset(Charset.forName("KOI8-R"))))
          .singleElement()
          .isInstanceOf(Entry.Unreadable.class);
    }
  }

  @Test
  void norAreTheyWhenTheCharsetThatIsNamedLosesTheirBytes() {
    byte[] file = bytes("h8 h9\nｉ８ ｉ９\nj8 j9", "x-windows-949");
    assertThat(Reading.entries(file, Hints.NONE.withCharset(UTF_8)))
        .map(Reading::outline)
        .containsExactly("wrong-charset 2:1");
  }

  @Test
  void titlesThatDoNotDecodeStillPartGames() {
    assertThat(Reading.entries(bytes("첫째 판\nh8 i9\n둘째 판\na1 a2", "x-windows-949"), Hints.NONE))
        .map(Reading::outline)
        .containsExactly("h8 i9", "a1 a2");
  }

  private static Entry only(String text, String charset) {
    List<Entry> entries = Reading.entries(bytes(text, charset), Hints.NONE);
    assertThat(entries).hasSize(1);
    return entries.get(0);
  }

  private static byte[] bytes(String text, String charset) {
    return text.getBytes(Charset.forName(charset));
  }
}
