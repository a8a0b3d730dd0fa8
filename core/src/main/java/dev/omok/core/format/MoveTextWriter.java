package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;

/** Writes moves such as "h8 i9" on one line. {@link Format#TEXT} adds the rule, size and result. */
final class MoveTextWriter {
  private static final int MAX_RANK = 99;

  private MoveTextWriter() {}

  static String write(GameRecord game, Format format, int line) {
    if (game.hasSetup()) {
      throw format.cannotHold("set-up stones", line);
    }
    List<String> words = new ArrayList<>();
    for (int i = 0; i < game.moves().size(); i++) {
      Move move = game.moves().get(i);
      Point point = move.point();
      if (point != null && !canSpell(point, game.size())) {
        throw format.cannotHold("move " + (i + 1) + ", which is off the board", line);
      }
      if (move.color() != GameRecord.colorOfTurn(words.size())) {
        words.add("pass");
      }
      words.add(point == null ? "pass" : point.text(game.size()));
    }
    Result result = game.result();
    if (format == Format.TEXT && result != null) {
      words.add(
          result.winner() == null ? "1/2-1/2" : result.winner() == Color.BLACK ? "1-0" : "0-1");
    }
    return (format == Format.TEXT ? MoveTextHeader.of(game) : "") + String.join(" ", words) + "\n";
  }

  private static boolean canSpell(Point point, int size) {
    int rank = size + 1 - point.row();
    return point.col() >= 1 && point.col() <= Board.MAX_SIZE && rank >= 1 && rank <= MAX_RANK;
  }
}
