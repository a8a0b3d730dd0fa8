package dev.omok.core.format;

import static dev.omok.core.format.Reading.boards;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.omok.core.board.Board;
import dev.omok.core.board.Boards;
import dev.omok.core.board.Grids;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every way of saving or typing a grid reads like the clean one. */
class UntidyGridTest {
  private static final String CLEAN =
      """
      0 0 0 0 0 0
      1 1 1 1 1 0
      2 0 0 0 0 2
      1 2 1 2 2 1
      0 0 2 0 0 0
      0 0 0 0 0 0
      """;
  private static final Board BOARD = Boards.board(CLEAN.replace('1', 'X').replace('2', 'O'));

  static Stream<Named<UnaryOperator<String>>> forms() {
    return Stream.of(
        form("CRLF", grid -> grid.replace("\n", "\r\n")),
        form("CR", grid -> grid.replace("\n", "\r")),
        form("no last line end", String::strip),
        form("a byte-order mark", grid -> "\uFEFF" + grid),
        form("stray spaces", grid -> rows(grid, "  ", "   ", " \t")),
        form("tabs", grid -> grid.replace(' ', '\t')),
        form("commas", grid -> rows(grid, "", ", ", "")),
        form("trailing semicolons", grid -> rows(grid, "", ";", ";")),
        form("quoted fields", grid -> rows(grid, "\"", "\",\"", "\"")),
        form("no-break spaces", grid -> grid.replace(' ', '\u00A0')),
        form(
            "full width",
            grid -> grid.replace(' ', '　').replace('0', '０').replace('1', '１').replace('2', '２')),
        form("no separator", grid -> grid.replace(" ", "")),
        form("double spacing", grid -> "\n\n" + grid.replace("\n", "\n\n")),
        form("one blank line inside", grid -> grid.replaceFirst("\n", "\n\n")),
        form("a Markdown fence", grid -> "Here it is:\n\n```text\n" + grid + "```\nWho won?\n"),
        form(
            "a Markdown table",
            grid ->
                "| "
                    + header(grid, " | ")
                    + " |\n|---|---|\n"
                    + rows(grid.replace('0', '.'), "| ", " | ", " |")),
        form(
            "dots and letters", grid -> grid.replace('0', '.').replace('1', 'X').replace('2', 'O')),
        form(
            "small letters, unseparated",
            grid -> grid.replace('0', '.').replace('1', 'x').replace('2', 'o').replace(" ", "")),
        form("stones", grid -> grid.replace('0', '+').replace('1', '●').replace('2', '○')),
        form(
            "initials",
            grid -> grid.replace('0', '.').replace('1', 'B').replace('2', 'W').replace(" ", "")),
        form(
            "underscores",
            grid -> grid.replace('0', '_').replace('1', 'X').replace('2', 'O').replace(" ", "")),
        form("decimals", grid -> rows(grid, "", ".0,", ".0")),
        form("numpy.savetxt", grid -> rows(grid, "", ".000e+00 ", ".000e+00")),
        form(
            "labels from the top",
            grid ->
                "  "
                    + count(size(grid), i -> "" + (i + 1), " ")
                    + "\n"
                    + labelled(grid, i -> (i + 1) + " %s")),
        form(
            "labels all round",
            grid ->
                header(grid, " ")
                    + "\n"
                    + labelled(grid, i -> (size(grid) - i) + " %s " + (size(grid) - i))
                    + header(grid, " ")),
        form("labels on the right", grid -> labelled(grid, i -> "%s " + (i + 1))),
        form(
            "lettered rows",
            grid -> labelled(grid.replace(" ", ""), i -> Character.toString('a' + i) + ": %s")),
        form(
            "a pandas index",
            grid ->
                ","
                    + count(size(grid), i -> "" + i, ",")
                    + "\n"
                    + labelled(grid.replace(' ', ','), i -> i + ",%s")),
        form("CSV with blanks for 0", grid -> grid.replace("0", "").replace(' ', ',')),
        form("pasted cells with blanks for 0", grid -> grid.replace("0", "").replace(' ', '\t')),
        form(
            "a sheet with a title and margins",
            grid -> "Board,,,,,,\n,,,,,,\n" + rows(grid, ",", ",", "") + ",,,,,,\n"),
        form("Python", grid -> "board = [\n" + rows(grid, "  [", ", ", "],  # row") + "]\n"),
        form(
            "Java on one line",
            grid ->
                "int[][] b = new int[][] {" + rows(grid, "{", ",", "},").replace("\n", "") + "};"),
        form("NumPy", grid -> "[" + rows(grid, " [", " ", "]").strip() + "]"),
        form("a list a line", grid -> rows(grid, "[", ", ", "]")),
        form("JSON with a cell a line", grid -> "[\n" + rows(grid, "[\n", ",\n", "\n],") + "]"),
        form("one line", grid -> grid.replace('\n', ' ')),
        form("one word", grid -> grid.replaceAll("\\s", "")),
        form("a count", grid -> "1\n" + grid),
        form("its size", grid -> size(grid) + " " + size(grid) + "\n" + grid));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void readsLikeTheCleanGrid(UnaryOperator<String> form) {
    assertThat(Entries.board(form.apply(CLEAN).getBytes(UTF_8))).isEqualTo(BOARD);
  }

  @Provide
  Arbitrary<int[][]> squares() {
    return Grids.squares().filter(cells -> Arrays.stream(cells).anyMatch(row -> row[1] == 0));
  }

  @Property(seed = "6", tries = 60)
  void soDoesAnyBoardInAnyForm(@ForAll("squares") int[][] cells) {
    Board board = Board.of(cells);
    String grid = GridWriter.write(board);
    forms()
        .forEach(
            form ->
                assertThat(boards(form.getPayload().apply(grid)))
                    .as(form.getName())
                    .containsExactly(board));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Board 1",
        "Omok 19 x 19",
        "오목 1",
        "제 2 국",
        "1번",
        "#1",
        "2024-01-02",
        "Round 2021",
        "Game 1 of 2",
        "20x20",
        "sep=;",
        "[오목] 결승 (1국)",
        "P1 vs P2",
        "=== Test 10 ===",
        "Case #2:",
        "1 = black 2 = white",
        "X is black, O is white"
      })
  void aTitleIsPassedOver(String title) {
    assertThat(boards(title + "\n" + CLEAN)).containsExactly(BOARD);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTF-16",
        "x-UTF-16LE-BOM",
        "UTF-16LE",
        "UTF-16BE",
        "X-UTF-32LE-BOM",
        "x-windows-949"
      })
  void soIsAKoreanTitleInAnyCharsetThatIsNamed(String charset) {
    String text = "오목 1판\r\n" + CLEAN.replace('1', '●').replace('2', '○');
    Charset named = Charset.forName(charset);
    assertThat(Reading.entries(text.getBytes(named), Hints.NONE.withCharset(named)))
        .map(entry -> entry.asPosition().board())
        .containsExactly(BOARD);
  }

  private static Named<UnaryOperator<String>> form(String name, UnaryOperator<String> change) {
    return named(name, change);
  }

  private static String rows(String grid, String before, String between, String after) {
    return grid.lines()
        .map(row -> before + row.replace(" ", between) + after + "\n")
        .collect(Collectors.joining());
  }

  private static String labelled(String grid, IntFunction<String> pattern) {
    List<String> rows = grid.lines().toList();
    return count(rows.size(), i -> pattern.apply(i).replace("%s", rows.get(i)) + "\n", "");
  }

  private static String header(String grid, String between) {
    return count(size(grid), i -> Character.toString('A' + i), between);
  }

  private static String count(int size, IntFunction<String> item, String between) {
    return IntStream.range(0, size).mapToObj(item).collect(Collectors.joining(between));
  }

  private static int size(String grid) {
    return (int) grid.lines().count();
  }
}
