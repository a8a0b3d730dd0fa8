package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.List;
import java.util.Optional;

/** The ways to play five in a row. */
public enum Rule implements Named {
  /** Exactly five wins; six or more is legal and does nothing. */
  STANDARD(new Standard()),
  /** Five or more wins. */
  FREESTYLE(new Freestyle()),
  /** Black needs exactly five and has forbidden points; White wins with five or more. */
  RENJU(new Renju()),
  /** Exactly five wins, and neither colour may make a double-three. */
  OMOK(new Omok()),
  /** Exactly five wins, unless opposing stones touch both of its ends. */
  CARO(new Caro()),
  /** As {@link #CARO}, but six or more wins too. */
  FREESTYLE_CARO(new FreestyleCaro());

  @SuppressWarnings("ImmutableEnumChecker") // No variant has a field.
  private final Variant variant;

  Rule(Variant variant) {
    this.variant = variant;
  }

  /** The side of the board that this rule is usually played on. */
  public int defaultSize() {
    return variant.defaultSize();
  }

  /** Who has won this board, and why. */
  public Verdict judge(Board board) {
    return Verdict.of(board, variant);
  }

  /** The winning line through the stone at {@code point}: did the move there win? */
  public Optional<Line> winThrough(Board board, Point point) {
    return Runs.through(board, point).stream().filter(run -> variant.wins(board, run)).findFirst();
  }

  /** Why {@code color} may not play at a free point, if it may not. */
  public Optional<Forbidden> forbids(Board board, Point point, Color color) {
    if (variant.bans(color).isEmpty() || !board.isFree(point)) {
      return Optional.empty();
    }
    return new ForbiddenPoints(board, color, variant.bans(color)).at(point);
  }

  /** Every point that {@code color} may not play, row by row. */
  public List<Forbidden> forbiddenPoints(Board board, Color color) {
    return ForbiddenPoints.all(board, color, variant.bans(color));
  }

  /** Whether {@code color} can still place a stone. A player who cannot has drawn. */
  public boolean hasLegalMove(Board board, Color color) {
    return board.freePoints() > forbiddenPoints(board, color).size();
  }
}
