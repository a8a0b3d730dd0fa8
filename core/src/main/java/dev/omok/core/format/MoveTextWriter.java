package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;

/** Writes moves such as "h8 i9" on one line. It has no place for the size, rule or names. */
final class MoveTextWriter {
  private static final int MAX_RANK = 99;

  private MoveTextWriter() {}

  static String write(GameRecord game, int line) {
    if (game.hasSetup()) {
      throw Format.MOVES.cannotHold("set-up stones", line);
    }
    List<String> words = new ArrayList<>();
    for (int i = 0; i < game.moves().size(); i++) {
      Move move = game.moves().get(i);
      Point point = move.point();
      if (point != null && !canSpell(point, game.size())) {
        throw Format.MOVES.cannotHold("move " + (i + 1) + ", which is off the board", line);
      }
      if (move.color() != GameRecord.colorOfTurn(words.size())) {
        words.add("pass");
      }
      words.add(point == null ? "pass" : point.text(game.size()));
    }
    return String.join(" ", words) + "\n";
  }

  private static boolean canSpell(Point point, int size) {
    int rank = size + 1 - point.row();
    return point.col() >= 1 && point.col() <= Board.MAX_SIZE && rank >= 1 && rank <= MAX_RANK;
  }
}
