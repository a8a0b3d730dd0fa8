package dev.omok.json;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Provenance.Origin;
import dev.omok.core.rules.Rule;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputsTest {
  private static final String OBJECT = "{\"board\": [[0, 1], [2, 0]], \"rule\": \"renju\"}";
  private static final Board BOARD = Board.of(new int[][] {{0, 1}, {2, 0}});

  static Stream<String> untidy() {
    return Stream.of(
        OBJECT,
        "\uFEFF\r\n  " + OBJECT + " \r\n\r\n",
        OBJECT.replace(" ", "\u00A0").replace('1', '１'),
        OBJECT.replaceAll("[{\\[,]", "$0\r  "),
        OBJECT.replace("{", "{\n\n"),
        "```json\n" + OBJECT + "\n```\n",
        OBJECT.replace("[[0, 1], [2, 0]]", "[[0, \"1\"], [\"2\", null]]"),
        OBJECT.replace("[[0, 1], [2, 0]]", "[[\"\", \"X\"], [\"O\", \" \"]]"),
        OBJECT.replace("[[0, 1], [2, 0]]", "[[null, \"black\"], [\"white\", null]]"),
        OBJECT.replace("[[0, 1], [2, 0]]", "\".X\\nO.\""),
        OBJECT.replace("[[0, 1], [2, 0]]", "[\"0 1\", \"2 0\"]"),
        "{\"id\": {\"a\": [\"}\"]},\n\"Rule\": \" RENJU \", \"board\": [[0.0, 1.0], [2, 0]]}");
  }

  @ParameterizedTest
  @MethodSource("untidy")
  void anObjectIsReadHoweverItWasSaved(String text) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      Entry.Position position = Inputs.position(("\uFEFF" + text).getBytes(charset), Hints.NONE);
      assertThat(position.board()).isEqualTo(BOARD);
      assertThat(position.rule()).isEqualTo(Rule.RENJU);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[[0, 1], [2, 0]]", "{{0, 1}, {2, 0}}", "{\n{0, 1},\n{2, 0}\n}", "0 1\n2 0"})
  void anythingElseIsLeftToCore(String text) {
    assertThat(Inputs.position(text.getBytes(UTF_8), Hints.NONE).board()).isEqualTo(BOARD);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      {                                 | BAD_JSON   | 2  | ends before
      {}                                | NO_BOARD   | 2  | needs a "board"
      {'board': [[0]]}                  | BAD_JSON   | 2  | double-quote
      {"board": [[0,]]}                 | BAD_JSON   | 15 | a valid value
      {"board": [[0]]} {}               | BAD_JSON   | 18 | line of its own
      [{"board": [[0]]}]                | BAD_JSON   | 1  | object of its own
      {"board": [0, 1]}                 | BAD_JSON   | 12 | array of rows
      {"board": [[0]], "board": [[1]]}  | BAD_JSON   | 25 | Duplicate
      {"board": [[0]], "rules": "caro"} | BAD_JSON   | 18 | called "rule"
      {"board": []}                     | EMPTY      | 12 | no cells
      {"board": [[0, 3]]}               | BAD_CELL   | 16 | Cell 2 of row 1 is "3"
      {"board": [["3"]]}                | BAD_CELL   | 13 | Cell 1 of row 1 is "3"
      {"board": [[0, 1, "O"]]}          | BAD_CELL   | 19 | may be a slip
      {"board": [[true]]}               | BAD_CELL   | 13 | "true"
      {"board": "0 1\\n0 3"}             | BAD_CELL   | 11 | Cell 2 of row 2
      {"board": [[4294967297]]}         | BAD_CELL   | 13 | 4294967297
      {"board": [[0, 0], [0]]}          | RAGGED_ROW | 22 | Row 2 has 1 cell,
      """)
  void aFaultIsNamedWithItsPlace(String text, Code code, int column, String cause) {
    FormatException error = refusal("\n" + text);
    assertThat(List.of(error.code(), error.line(), error.column()))
        .containsExactly(code, 2, column);
    assertThat(error.detail()).contains(cause).doesNotContain("Source", "`");
  }

  @Test
  void sizeAndNestingHaveLimits() {
    assertThat(refusal("{\"board\": [" + "[0],".repeat(26) + "[0]]}").code())
        .isEqualTo(Code.BAD_SIZE);
    assertThat(refusal("{\"id\": " + "[".repeat(100_000)).code()).isEqualTo(Code.OVER_LIMIT);
  }

  @Test
  void aBadObjectSpoilsNoOther() {
    String text =
        OBJECT + "\n{\"board\": [[0,\nnonsense\n" + OBJECT.replace(",", ",\n") + "\n" + OBJECT;
    List<String> kinds = new ArrayList<>();
    Inputs.entries(new ByteArrayInputStream(text.getBytes(UTF_8)), Hints.NONE)
        .forEachRemaining(
            entry ->
                kinds.add(entry.line() + (entry instanceof Entry.Position ? " board" : " error")));
    assertThat(kinds).containsExactly("1 board", "2 error", "3 error", "4 board", "9 board");
  }

  @ParameterizedTest
  @CsvSource({"false, RENJU, STATED", "true, CARO, PICKED"})
  void anObjectsRuleOutranksTheCallersUnlessThatIsForced(boolean forced, Rule rule, Origin origin) {
    Hints hints = new Hints(Rule.CARO, null, forced, null, null, null, 0);
    for (String text : List.of(OBJECT, OBJECT.replace("[[0, 1], [2, 0]]", "\".X\""))) {
      Entry.Position position = Inputs.position(text.getBytes(UTF_8), hints);
      assertThat(position.rule()).isEqualTo(rule);
      assertThat(position.provenance().rule()).isEqualTo(origin);
    }
  }

  private static FormatException refusal(String text) {
    return catchThrowableOfType(
        FormatException.class, () -> Inputs.position(text.getBytes(UTF_8), Hints.NONE));
  }
}
