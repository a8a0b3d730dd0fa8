package dev.omok.server.puzzle;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Defence;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Tactic;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The answer to a move in a puzzle.
 *
 * @param motif how the defender wins after a failed try, if they do
 * @param line that win, or else just the reply that holds
 */
record PuzzleVerdict(
    Progress status,
    Optional<Point> reply,
    Optional<Motif> motif,
    List<Point> line,
    Optional<PuzzleRatings.RatedTry> score) {
  enum Progress implements Named {
    CONTINUE,
    SOLVED,
    FAILED
  }

  /** The verdict on a move that stops the opponent's win. */
  static PuzzleVerdict defended(Function<TryResult, Optional<PuzzleRatings.RatedTry>> record) {
    return new PuzzleVerdict(
        Progress.SOLVED,
        Optional.empty(),
        Optional.empty(),
        List.of(),
        record.apply(TryResult.SOLVED));
  }

  /**
   * @param record keeps the result, if the try is over
   */
  static PuzzleVerdict of(
      Defence defence, Function<TryResult, Optional<PuzzleRatings.RatedTry>> record) {
    if (defence.outcome() == Defence.Outcome.HOPELESS) {
      return new PuzzleVerdict(
          Progress.CONTINUE, defence.reply(), Optional.empty(), List.of(), Optional.empty());
    }
    boolean solved = defence.outcome() == Defence.Outcome.TOO_LATE;
    return new PuzzleVerdict(
        solved ? Progress.SOLVED : Progress.FAILED,
        defence.reply(),
        defence.tactic().map(Tactic::motif),
        defence.tactic().map(Tactic::line).orElse(defence.reply().stream().toList()),
        record.apply(solved ? TryResult.SOLVED : TryResult.FAILED));
  }
}
