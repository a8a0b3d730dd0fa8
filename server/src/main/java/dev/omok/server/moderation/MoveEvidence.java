package dev.omok.server.moderation;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Analyser;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.Motif;
import dev.omok.core.engine.Position;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Stone;
import dev.omok.server.play.store.MoveTimes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How long each move of a reported game took, and whether it was the engine's first choice. It is
 * for the operator to read, and leads to nothing by itself.
 */
final class MoveEvidence {
  /** Players know these by heart, and some openings prescribe them. */
  private static final int OPENING_PLIES = 5;

  /** Few games last longer, and the operator is waiting. */
  private static final int MAX_PLIES_SEARCHED = 120;

  /** A count and not a time, so that a game gives the same answer whenever it is asked about. */
  static final long NODES_PER_MOVE = 50_000;

  static final long TABLE_BYTES = 2 << 20;

  /** With a chance this near to 0 or 1, the moves that are left say little. */
  private static final double DECIDED = 0.01;

  /** A five or an open four is about to be made, by either side, and anyone sees what to do. */
  private static final Set<Motif> FORCING = Set.of(Motif.FIVE, Motif.OPEN_FOUR);

  enum MoveKind implements Named {
    OPENING,
    FORCED,
    DECIDED,
    NOT_SEARCHED,
    FIRST_CHOICE,
    OTHER_CHOICE
  }

  /**
   * @param reported whether the reported player made it
   */
  record ReportedMove(int ply, Point point, boolean reported, long ms, MoveKind kind) {}

  record EngineTally(int unforced, int firstChoices) {}

  record Findings(int size, EngineTally reported, EngineTally opponent, List<ReportedMove> moves) {}

  private final Game game;
  private final String reported;
  private final List<Duration> times;
  private final List<ReportedMove> moves = new ArrayList<>();
  private @Nullable Engine engine;
  private Board board;

  MoveEvidence(List<Event> events, String reported) {
    this.game = Game.replay(events);
    this.reported = reported;
    times = MoveTimes.of(events);
    board = Board.empty(game.settings().size());
  }

  /** Looks at the next move, and says whether there are more. */
  boolean step(UnaryOperator<Budget> patiently) {
    List<Stone> stones = game.stones();
    if (moves.size() < stones.size()) {
      Stone stone = stones.get(moves.size());
      moves.add(
          new ReportedMove(
              stone.ply(),
              stone.point(),
              stone.player().equals(reported),
              times.get(stone.ply() - 1).toMillis(),
              kindOf(stone, patiently.apply(Budget.ofNodes(NODES_PER_MOVE)))));
      board = board.with(stone.point(), stone.color());
    }
    return moves.size() < stones.size();
  }

  Findings findings() {
    return new Findings(game.settings().size(), tally(true), tally(false), List.copyOf(moves));
  }

  private MoveKind kindOf(Stone stone, Budget budget) {
    if (stone.ply() <= OPENING_PLIES) {
      return MoveKind.OPENING;
    }
    Position position = new Position(board, game.settings().rule(), stone.color());
    if (Stream.of(Color.values())
        .flatMap(color -> Motif.pointsOf(position, color).values().stream())
        .anyMatch(FORCING::contains)) {
      return MoveKind.FORCED;
    }
    if (stone.ply() > MAX_PLIES_SEARCHED) {
      return MoveKind.NOT_SEARCHED;
    }
    if (engine == null) {
      engine = new Engine(TABLE_BYTES);
    }
    return new Analyser(position, 1)
        .deepen(engine, budget).lines().stream()
            .filter(best -> best.winRate() > DECIDED && best.winRate() < 1 - DECIDED)
            .findFirst()
            .map(
                best ->
                    best.moves().get(0).equals(stone.point())
                        ? MoveKind.FIRST_CHOICE
                        : MoveKind.OTHER_CHOICE)
            .orElse(MoveKind.DECIDED);
  }

  private EngineTally tally(boolean ofReported) {
    List<MoveKind> kinds =
        moves.stream()
            .filter(move -> move.reported() == ofReported)
            .map(ReportedMove::kind)
            .toList();
    int first = Collections.frequency(kinds, MoveKind.FIRST_CHOICE);
    return new EngineTally(first + Collections.frequency(kinds, MoveKind.OTHER_CHOICE), first);
  }
}
