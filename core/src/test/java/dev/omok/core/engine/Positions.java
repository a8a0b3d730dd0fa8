package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Boards;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Positions for the engine's tests. */
final class Positions {
  private Positions() {}

  static Position after(Rule rule, int size, String moves) {
    List<Position> game = game(rule, size, moves);
    return game.get(game.size() - 1);
  }

  /** The position before each move, and the one after the last. */
  static List<Position> game(Rule rule, int size, String moves) {
    List<Position> game = new ArrayList<>();
    game.add(new Position(Board.empty(size), rule, Color.BLACK));
    for (String move : moves.split(" ", -1)) {
      game.add(game.get(game.size() - 1).after(Boards.point(move, size)));
    }
    return game;
  }

  static Position drawn(Rule rule, Color turn, String picture) {
    return new Position(Boards.board(picture), rule, turn);
  }

  /** Random stones with no winner. They go down in short strokes, so that shapes are common. */
  static Position random(Rule rule, int size, int stones, Random random) {
    Board board = Board.empty(size);
    Point point = new Point(0, 0);
    Color color = Color.BLACK;
    for (int tries = 0; tries < 10 * stones && size * size - board.freePoints() < stones; tries++) {
      point = new Point(point.row() + random.nextInt(-1, 2), point.col() + random.nextInt(-1, 2));
      if (!board.contains(point) || random.nextInt(3) == 0) {
        point = new Point(random.nextInt(size) + 1, random.nextInt(size) + 1);
        color = color.opponent();
      }
      if (board.isFree(point) && rule.judge(board.with(point, color)).winner().isEmpty()) {
        board = board.with(point, color);
      }
    }
    return new Position(board, rule, random.nextBoolean() ? Color.BLACK : Color.WHITE);
  }
}
