package dev.omok.server.picture;

import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.Entries;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A position as the board checker's address gives it.
 *
 * @param size a side, or ROWSxCOLUMNS
 * @param moves move text, or any one record
 * @param black the points of stones that stand before the first move, such as h8i9
 */
public record PositionQuery(
    @QueryParam("rule") @Nullable Rule rule,
    @QueryParam("size") @Nullable String size,
    @QueryParam("moves") @Nullable String moves,
    @QueryParam("black") @Nullable String black,
    @QueryParam("white") @Nullable String white) {

  /** The board checker's, for stones that come without moves. */
  private static final int USUAL_SIZE = 19;

  private static final Pattern SIZE = Pattern.compile("([1-9]\\d?)(?:x([1-9]\\d?))?");
  private static final Pattern POINT = Pattern.compile("([a-z])(\\d+)|[^\\s,]+");

  /** Throws a refusal or a format error that says what is wrong. */
  Sequence sequence() {
    Board stated = size == null || size.isBlank() ? null : emptyBoard(size.strip());
    if (moves == null || moves.isBlank()) {
      Board empty = requireNonNullElse(stated, Board.empty(USUAL_SIZE));
      return new Sequence(withStones(empty), requireNonNullElse(rule, Rule.STANDARD), List.of());
    }
    if (stated != null && (stated.rows() != stated.cols() || stated.rows() < GameRecord.MIN_SIZE)) {
      throw Refused.wrong("size", "one side of at least " + GameRecord.MIN_SIZE + " for moves");
    }
    Integer side = stated == null ? null : stated.rows();
    GameRecord game =
        Entries.game(moves, new Hints(rule, side, false, null, null, Hints.Columns.WITH_I, 0));
    return new Sequence(withStones(game.setup()), game.rule(), game.moves());
  }

  private static Board emptyBoard(String size) {
    Matcher sides = SIZE.matcher(size);
    if (sides.matches()) {
      int rows = Integer.parseInt(sides.group(1));
      int cols = Integer.parseInt(requireNonNullElse(sides.group(2), sides.group(1)));
      if (Math.max(rows, cols) <= Board.MAX_SIZE) {
        return Board.empty(rows, cols);
      }
    }
    throw Refused.wrong("size", "a side from 1 to " + Board.MAX_SIZE + ", or two, as in 9x13");
  }

  private Board withStones(Board board) {
    return with(with(board, Color.BLACK, black), Color.WHITE, white);
  }

  private static Board with(Board board, Color color, @Nullable String points) {
    Matcher word = POINT.matcher(requireNonNullElse(points, "").toLowerCase(Locale.ROOT));
    while (word.find()) {
      Point point =
          word.group(1) == null || word.group(2).length() > 2
              ? null
              : new Point(
                  board.rows() + 1 - Integer.parseInt(word.group(2)),
                  word.group(1).charAt(0) - 'a' + 1);
      if (point == null || !board.isFree(point)) {
        throw Refused.invalid(
            "\"%s\" has \"%s\", which is not a free point of the board. Write points as in h8i9."
                .formatted(color.id(), word.group()));
      }
      board = board.with(point, color);
    }
    return board;
  }
}
