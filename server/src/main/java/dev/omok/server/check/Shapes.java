package dev.omok.server.check;

import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Players;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.Names;
import dev.omok.core.format.Provenance;
import dev.omok.core.format.Result;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Warning;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the json module writes of boards and games, for the OpenAPI document. Nothing makes these
 * records; the tests hold every answer to them.
 */
public final class Shapes {
  private Shapes() {}

  sealed interface BatchLine {}

  sealed interface GameEntry {}

  sealed interface BoardEntry {}

  public record Verdict(
      @Nullable Color winner,
      @Nullable Point start,
      List<Line> lines,
      List<Line> overlines,
      List<Line> blocked,
      List<Forbidden> forbidden,
      List<Warning> warnings)
      implements BatchLine {}

  record Unreadable(ReadingError error) implements BatchLine, GameEntry, BoardEntry {}

  record ReadingError(FormatException.Code code, String detail, int line, int column) {}

  record Replay(
      int size,
      Rule rule,
      @Nullable Color winner,
      dev.omok.core.format.Replay.Reason reason,
      @Nullable Integer ply,
      List<Point> line,
      List<Warning> warnings,
      Names names,
      Setup setup,
      List<@Nullable Point> moves,
      List<Color> colors,
      Provenance.Origin ruleSource,
      Provenance.Origin sizeSource,
      @Nullable RecordedResult recorded,
      GameInfo info,
      int openingStones,
      Players players)
      implements BatchLine, GameEntry {}

  public record Setup(List<Point> black, List<Point> white) {}

  record RecordedResult(@Nullable Color winner, Result.@Nullable Cause reason) {}

  record JudgedBoard(
      List<List<Integer>> board,
      Rule rule,
      Provenance.Origin ruleSource,
      Provenance.Origin sizeSource,
      Verdict verdict)
      implements BoardEntry {}

  record Replays(List<GameEntry> games) {}

  record Inspection(List<BoardEntry> boards, List<GameEntry> games) {}
}
