package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Forbidden;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a {@link GameReviewer} says of a game's moves.
 *
 * @param moves in the order of play; empty until every position has had a first look
 * @param lostAt the plainest error that decided the game: move {@code lostFrom}, or a later one
 *     that turned a hard win into a plain one
 * @param lostFrom the loser's first move after which the winner had a proven win to the end, or
 *     else the foul that ended the game
 * @param progress the share of the work that is done, from 0 to 1
 * @param complete false while more work may still change the marks
 */
public record GameReview(
    List<ReviewedMove> moves,
    OptionalInt lostAt,
    OptionalInt lostFrom,
    double progress,
    boolean complete) {

  public GameReview {
    moves = List.copyOf(moves);
  }

  /** What was wrong with a move. The first three go by the winning chance that it cost. */
  public enum Mark implements Named {
    INACCURACY,
    MISTAKE,
    BLUNDER,
    /** The player had a proven win and let it go. */
    MISSED_WIN
  }

  /**
   * One move.
   *
   * @param ply its number, from 1
   * @param winRate Black's expected score after it, from 0 to 1; 0 and 1 only where proven
   * @param best the engine's own move there and its line; empty if every move that it tried loses.
   *     For a marked move it is a recommendation, and stays empty until it has been checked
   * @param toughest where no move holds, one that would have held out much longer, and its line
   * @param missed the win that the move let go, whose line {@code best} is
   * @param allowed the opponent's proven win after the move
   * @param foul why the rule forbids the move, which then ended the game
   */
  public record ReviewedMove(
      int ply,
      Color color,
      double winRate,
      Optional<Mark> mark,
      List<Point> best,
      List<Point> toughest,
      Optional<Motif> missed,
      Optional<Tactic> allowed,
      Optional<Forbidden.Kind> foul) {

    public ReviewedMove {
      best = List.copyOf(best);
      toughest = List.copyOf(toughest);
    }
  }
}
