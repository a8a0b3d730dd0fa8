package dev.omok.core.format;

import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Yixin's .sav: the height, the width and the count of moves, and then "row column" from 0.
 */
final class SavReader implements EntryReader {
  private static final Pattern NUMBER = Pattern.compile("0|[1-9]\\d{0,3}");
  private static final Pattern SIDE = Pattern.compile("[5-9]|[12]\\d");
  private static final Pattern MOVE = Pattern.compile("(\\d{1,2})[\\s,;]++(\\d{1,2})");

  private final TextLines lines;
  private final Hints hints;

  SavReader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  /** Whether the first lines that start with a digit are two sides, a count, and a move if any. */
  static boolean opens(List<String> head) {
    List<String> numbers =
        head.stream().map(String::strip).filter(SavReader::isData).limit(4).toList();
    return numbers.size() >= 3
        && SIDE.matcher(numbers.get(0)).matches()
        && SIDE.matcher(numbers.get(1)).matches()
        && NUMBER.matcher(numbers.get(2)).matches()
        && (numbers.size() == 3 || numbers.get(3).length() <= "10 10 ".length());
  }

  @Override
  public @Nullable Entry next() {
    Token height = nextData();
    while (height != null && !NUMBER.matcher(height.text()).matches()) {
      height = nextData(); // The rest of a game that was refused.
    }
    if (height == null) {
      return null;
    }
    Token width = nextData();
    Token count = nextData();
    if (width == null || count == null || !NUMBER.matcher(count.text()).matches()) {
      throw height.error(Code.BAD_RECORD, "A .sav record starts with its height, width and moves.");
    }
    int size = new Token(width.text() + "x" + height.text(), height.line(), 1).asSize();
    List<Point> points = readMoves();
    if (points.size() != Integer.parseInt(count.text())) {
      throw count.error(
          Code.BAD_RECORD,
          "This .sav record counts " + count.text() + " moves, but has " + points.size() + ".");
    }
    GameRecord game = GameRecord.of(size, hints.ruleOr(null), points);
    return new Entry.Game(game, height.line(), Provenance.of(hints, false, true), null);
  }

  /** The moves up to the next record. */
  private List<Point> readMoves() {
    List<Point> points = new ArrayList<>();
    for (Token line = peekData(); line != null && !opensRecord(line); line = peekData()) {
      lines.next();
      Matcher move = MOVE.matcher(line.text());
      if (!move.matches()) {
        throw line.error(
            Code.BAD_RECORD, line.quoted() + " is not a move; .sav writes a row and a column.");
      }
      line.checkRoomAfter(points.size());
      points.add(
          new Point(Integer.parseInt(move.group(1)) + 1, Integer.parseInt(move.group(2)) + 1));
    }
    return points;
  }

  private boolean opensRecord(Token line) {
    String below = lines.peek(1);
    return SIDE.matcher(line.text()).matches()
        && below != null
        && SIDE.matcher(Plain.text(below).strip()).matches();
  }

  private @Nullable Token nextData() {
    Token line = peekData();
    lines.next();
    return line;
  }

  /** Moves past titles and blank lines. A move that is taken for one is missed in the count. */
  private @Nullable Token peekData() {
    for (String line = lines.peek(0); line != null; line = lines.peek(0)) {
      String text = Plain.text(line).strip();
      if (isData(text)) {
        return new Token(text, lines.number() + 1, 1);
      }
      lines.next();
    }
    return null;
  }

  private static boolean isData(String line) {
    return !line.isEmpty() && Character.isDigit(line.charAt(0));
  }
}
