package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the records of China's computer games contests: <code>
 * {[C5][black][white][result][date and place][event];B(H,8);W(H,9)}</code>. They are played with
 * renju's forbidden moves, on 15 by 15.
 */
final class C5Reader implements EntryReader {
  private static final Pattern OPENING = Pattern.compile("(?i)\\{\\s*+(?:\\[C5]|\\{C5})");

  private static final Pattern MOVE = Pattern.compile("(?i);\\s*+[BW]\\s*+\\(\\s*+[A-Z]\\s*+,");

  /** A move, a note on a move, a field, or the end. */
  private static final Pattern PART =
      Pattern.compile(
          "(?i)[\\s;,\"]*+(?:(?<color>[BW])\\s*+\\(\\s*+(?<col>[A-Z])\\s*+,\\s*+(?<rank>\\d{1,2})\\s*+\\)"
              + "|MARK\\[[^]]*+]|\\[(?<field>[^]]*+)]|(?<end>})|(?<other>[^\\s;]{1,40}+))");

  private static final Pattern DATE =
      Pattern.compile("(\\d{4}(?:[-./]\\d{1,2}){0,2}+(?:\\s\\d{1,2}:[\\d:]{2,5}+)?+(?!\\S))?(.*)");

  /** The two names, the result, the date and place, and the event. */
  private static final int FIELDS = 5;

  private final TextLines lines;
  private final Hints hints;
  private String raw = "";
  private String plain = "";
  private int at;

  C5Reader(TextLines lines, Hints hints) {
    this.lines = lines;
    this.hints = hints;
  }

  static boolean opensGame(String line) {
    return OPENING.matcher(line).find();
  }

  @Override
  public @Nullable Entry next() {
    Matcher opening = OPENING.matcher(plain).region(at, plain.length());
    while (!opening.find()) {
      if (!nextLine()) {
        return null;
      }
      opening = OPENING.matcher(plain);
    }
    at = opening.end();
    Token start = new Token("", lines.number(), opening.start() + 1);
    int size = hints.sizeOr(GameRecord.USUAL_SIZE);
    List<String> fields = new ArrayList<>();
    List<Move> moves = new ArrayList<>();
    for (Matcher part = nextPart(start); part.group("end") == null; part = nextPart(start)) {
      if (part.group("color") != null) {
        start.checkRoomAfter(moves.size());
        moves.add(move(part, size));
      } else if (MOVE.matcher(plain).region(part.start(), part.end()).find()) {
        throw start.error(
            Code.BAD_RECORD,
            "A field or a note of this game has swallowed its closing bracket and a move.");
      } else if (part.group("field") != null && fields.size() < FIELDS) {
        fields.add(raw.substring(part.start("field"), part.end("field")));
      }
    }
    return new Entry.Game(
        game(size, fields, moves), start.line(), Provenance.of(hints, false, false), null);
  }

  private Matcher nextPart(Token start) {
    Matcher part = PART.matcher(plain).region(at, plain.length());
    while (!part.lookingAt() && nextLine()) {
      part = PART.matcher(plain);
    }
    if (!part.lookingAt() || Objects.requireNonNullElse(part.group("other"), "").startsWith("{")) {
      throw start.error(Code.BAD_RECORD, "This { is never closed; the file may be cut off.");
    }
    at = part.end();
    if (part.group("other") != null) {
      Token word = new Token(part.group("other"), lines.number(), part.start("other") + 1);
      throw word.error(Code.BAD_RECORD, word.quoted() + " is not a move; C5 writes B(H,8).");
    }
    return part;
  }

  private static Move move(Matcher part, int size) {
    int col = Character.toUpperCase(part.group("col").charAt(0)) - 'A' + 1;
    return new Move(
        part.group("color").equalsIgnoreCase("B") ? Color.BLACK : Color.WHITE,
        new Point(size + 1 - Integer.parseInt(part.group("rank")), col));
  }

  private GameRecord game(int size, List<String> fields, List<Move> moves) {
    fields.addAll(Collections.nCopies(FIELDS - fields.size(), ""));
    Matcher when = DATE.matcher(fields.get(3).strip());
    String date = when.matches() ? when.group(1) : null;
    return new GameRecord(
        Board.empty(size),
        Objects.requireNonNullElse(hints.rule(), Rule.RENJU),
        moves,
        new Names(fields.get(0), fields.get(1)),
        result(fields.get(2)),
        new GameInfo(
            date == null ? null : GameInfo.isoDate(date),
            fields.get(4),
            null,
            date == null ? fields.get(3) : when.group(2),
            null,
            null),
        null);
  }

  /**
   * "The first player wins" or "Black wins", the same for the second, or one of two words for a
   * draw.
   */
  private static @Nullable Result result(String text) {
    boolean black = text.contains("先手") || text.contains("黑");
    boolean white = text.contains("后手") || text.contains("白");
    if (text.contains("胜") && black != white) {
      return Result.win(black ? Color.BLACK : Color.WHITE);
    }
    return text.contains("平") || text.contains("和") ? Result.DRAW : null;
  }

  private boolean nextLine() {
    String line = lines.next();
    raw = line == null ? "" : line;
    plain = Plain.text(raw);
    at = 0;
    return line != null;
  }
}
