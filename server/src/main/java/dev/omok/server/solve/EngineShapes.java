package dev.omok.server.solve;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Tactic;
import dev.omok.core.engine.Win;
import dev.omok.core.rules.Forbidden;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the json module writes of the engine's answers, for the OpenAPI document. */
final class EngineShapes {
  private EngineShapes() {}

  enum Finding implements Named {
    WIN,
    UNKNOWN
  }

  record Solution(
      Finding outcome,
      Color turn,
      @Nullable Color color,
      Win.@Nullable Kind kind,
      List<Point> line) {}

  record MissedWins(List<MissedWin> missed, boolean complete) {}

  record MissedWin(int ply, Color color, Win.Kind kind, List<Point> line) {}

  record Review(
      List<ReviewedMove> moves,
      @Nullable Integer lostAt,
      @Nullable Integer lostFrom,
      double progress,
      boolean complete) {}

  record ReviewedMove(
      int ply,
      Color color,
      double winRate,
      GameReview.@Nullable Mark mark,
      @Nullable Point best,
      List<Point> line,
      List<Point> toughest,
      Forbidden.@Nullable Kind foul,
      @Nullable Motif missed,
      @Nullable Tactic allowed) {}
}
