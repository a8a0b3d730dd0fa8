package dev.omok.json;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Position;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.format.Replay;
import dev.omok.core.format.Replay.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns the boards and games of an input into positions for the solver. */
public final class SolverInputs {
  private SolverInputs() {}

  /**
   * A board, or the end of a game.
   *
   * @param turn the colour to move; null for the one that the moves or the stones imply
   * @throws FormatException if the entry is unreadable or has a move that may not be played
   */
  public static Position position(Entry entry, @Nullable Color turn) {
    Position position;
    if (entry instanceof Entry.Position drawn) {
      position = new Position(drawn.board(), drawn.rule(), impliedTurn(drawn.board()));
    } else {
      List<Position> game = game(entry);
      position = game.get(game.size() - 1);
    }
    return turn == null ? position : new Position(position.board(), position.rule(), turn);
  }

  /**
   * The position before each of a game's moves, and the one in which it ended.
   *
   * @throws FormatException if the entry is no game or has a move that may not be played
   */
  public static List<Position> game(Entry entry) {
    GameRecord game = entry.asGame();
    Replay replay = game.replay();
    int plies = replay.ply().orElse(game.moves().size());
    if (replay.reason() == Reason.ILLEGAL || replay.reason() == Reason.FORBIDDEN) {
      String fault =
          replay.reason() == Reason.ILLEGAL
              ? "is on a stone or off the board"
              : "is forbidden in " + game.rule().id();
      throw new FormatException(
          Code.BAD_RECORD, "Move " + plies + " " + fault + ".", entry.line(), 1);
    }
    List<Position> positions = new ArrayList<>();
    Board board = game.setup();
    Color turn = Objects.requireNonNullElse(game.turn(), impliedTurn(board));
    for (Move move : game.moves().subList(0, plies)) {
      positions.add(new Position(board, game.rule(), move.color()));
      Point point = move.point();
      board = point == null ? board : board.with(point, move.color());
      turn = move.color().opponent();
    }
    positions.add(new Position(board, game.rule(), turn));
    return positions;
  }

  private static Color impliedTurn(Board board) {
    boolean blackIsAhead = board.stones(Color.BLACK).size() > board.stones(Color.WHITE).size();
    return blackIsAhead ? Color.WHITE : Color.BLACK;
  }
}
