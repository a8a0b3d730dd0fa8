package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Warning;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a game's moves show.
 *
 * @param board the position once the game was decided, or after its last move
 * @param winner empty for a draw and for an unfinished game
 * @param ply the move that decided the game, from 1; empty if no move did
 * @param line the winning stones, if a five won
 */
public record Replay(
    GameRecord game,
    Board board,
    Optional<Color> winner,
    Reason reason,
    OptionalInt ply,
    List<Point> line,
    List<Warning> warnings) {

  /** Why the game stands as it does. */
  public enum Reason implements Named {
    FIVE,
    /** The loser played a point that the rule forbids. */
    FORBIDDEN,
    /** The loser played on a stone or off the board. */
    ILLEGAL,
    /** A draw: the player to move has no legal point left. */
    FULL,
    UNFINISHED
  }

  public Replay {
    line = List.copyOf(line);
    warnings = List.copyOf(warnings);
  }

  static Replay of(GameRecord game) {
    return new Replayer(game).run();
  }
}
