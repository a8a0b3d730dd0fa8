package dev.omok.web;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Position;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a question, such as {@code
 * ask=judge&rule=renju&size=15&turn=white&stones=black:8:8}. A list has spaces between its items. A
 * move is a colour, a row and a column, or a colour alone for a pass. Nothing here uses a regular
 * expression, whose code would have to be downloaded.
 */
final class Question {
  record Move(Color color, @Nullable Point point) {}

  private final Map<String, String> fields = new HashMap<>();

  Question(String text) {
    for (String field : split(text, "&")) {
      int equals = field.indexOf('=');
      fields.put(field.substring(0, equals), field.substring(equals + 1));
    }
  }

  boolean has(String name) {
    return fields.containsKey(name);
  }

  String text(String name) {
    return fields.getOrDefault(name, "");
  }

  int number(String name) {
    return Integer.parseInt(text(name));
  }

  <E extends Named> E one(String name, E[] values) {
    return named(text(name), values);
  }

  Point point() {
    return new Point(number("row"), number("col"));
  }

  List<Move> moves(String name) {
    return split(text(name), " ").stream().map(Question::move).toList();
  }

  /** The set-up stones, and whose turn it is. */
  Position position() {
    Board board = Board.empty(number("size"), number(has("cols") ? "cols" : "size"));
    for (Move stone : moves("stones")) {
      board = with(board, stone);
    }
    return new Position(board, one("rule", Rule.values()), one("turn", Color.values()));
  }

  /**
   * The position before each of the moves that follow the set-up, and the one after the last. A
   * five ends the game.
   */
  List<Position> game() {
    List<Position> game = new ArrayList<>();
    Position last = position();
    for (Move move : moves("moves")) {
      if (last.rule().judge(last.board()).winner().isPresent()) {
        break;
      }
      game.add(new Position(last.board(), last.rule(), move.color()));
      last = new Position(with(last.board(), move), last.rule(), move.color().opponent());
    }
    game.add(last);
    return game;
  }

  /** Text that is the same for two questions only if they are about the same position or game. */
  String subject() {
    return String.join(
        "&",
        List.of(
                "rule",
                "size",
                "cols",
                "turn",
                "stones",
                "moves",
                "lines",
                "openingStones",
                "players")
            .stream()
            .map(this::text)
            .toList());
  }

  /** At most {@code timeMs} and at most {@code nodes}, where they are given. */
  Budget budget() {
    long nodes = has("nodes") ? number("nodes") : Long.MAX_VALUE;
    return has("timeMs")
        ? Budget.of(Duration.ofMillis(number("timeMs")), System::nanoTime).capped(nodes)
        : Budget.ofNodes(nodes);
  }

  private static Board with(Board board, Move move) {
    Point point = move.point();
    return point == null ? board : board.with(point, move.color());
  }

  private static Move move(String text) {
    List<String> parts = split(text, ":");
    Color color = named(parts.get(0), Color.values());
    return parts.size() == 1
        ? new Move(color, null)
        : new Move(
            color, new Point(Integer.parseInt(parts.get(1)), Integer.parseInt(parts.get(2))));
  }

  private static <E extends Named> E named(String id, E[] values) {
    return Arrays.stream(values)
        .filter(value -> value.id().equals(id))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("Nothing is called \"" + id + "\""));
  }

  private static List<String> split(String text, String separator) {
    List<String> parts = new ArrayList<>();
    for (StringTokenizer tokens = new StringTokenizer(text, separator); tokens.hasMoreTokens(); ) {
      parts.add(tokens.nextToken());
    }
    return parts;
  }
}
