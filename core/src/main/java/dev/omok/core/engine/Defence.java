package dev.omok.core.engine;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The answer to a try at a forced win. Every legal reply is examined, so any move that keeps the
 * win counts, even one that threatens nothing.
 *
 * @param reply the defender's move; empty if the game is over
 * @param tactic the attacker's win after the reply if it is {@link Outcome#HOPELESS}, and the
 *     defender's own, which starts with the reply, if it {@link Outcome#WINS}
 */
public record Defence(Outcome outcome, Optional<Point> reply, Optional<Tactic> tactic) {
  /** Settles nearly every reply. One that it leaves open gets the second budget. */
  private static final long FIRST_NODES = 20_000;

  private static final long SECOND_NODES = 400_000;

  /** With more replies than this left open, a proof is out of reach. */
  private static final int MAX_OPEN = 6;

  /** How the defence fares. */
  public enum Outcome implements Named {
    /** The try made five. */
    TOO_LATE,
    /** Every reply is proven to lose, and this one holds out longest. */
    HOPELESS,
    /** No win can be proven after the reply. */
    HOLDS,
    /** The defender has a forced win now. */
    WINS
  }

  /**
   * The best answer to a legal move. It is the same on every machine, unless the budget runs out; a
   * reply that was not refuted by then is taken to hold.
   */
  public static Defence to(Position position, Point move, Budget budget) {
    Position after = position.after(move);
    if (after.isWon()) {
      return new Defence(Outcome.TOO_LATE, Optional.empty(), Optional.empty());
    }
    Solver solver = new Solver();
    return Tactic.find(solver, after, budget.capped(FIRST_NODES))
        .map(win -> new Defence(Outcome.WINS, Optional.of(win.line().get(0)), Optional.of(win)))
        .orElseGet(() -> toughest(solver, after, budget));
  }

  private static Defence toughest(Solver solver, Position position, Budget budget) {
    Defence toughest = new Defence(Outcome.HOLDS, Optional.empty(), Optional.empty());
    List<Point> open = replies(solver, position);
    for (long nodes : List.of(FIRST_NODES, SECOND_NODES)) {
      List<Point> replies = open;
      open = new ArrayList<>();
      for (Point reply : replies) {
        Optional<Tactic> win = Tactic.find(solver, position.after(reply), budget.capped(nodes));
        if (win.isPresent()) {
          Defence lost = new Defence(Outcome.HOPELESS, Optional.of(reply), win);
          toughest = lost.plies() > toughest.plies() ? lost : toughest;
        } else if (nodes == FIRST_NODES && solver.counter().isSpent() && open.size() < MAX_OPEN) {
          open.add(reply);
        } else if (nodes == FIRST_NODES && solver.counter().isSpent()) {
          return holds(open.get(0));
        } else {
          return holds(reply);
        }
      }
    }
    return toughest;
  }

  private static Defence holds(Point reply) {
    return new Defence(Outcome.HOLDS, Optional.of(reply), Optional.empty());
  }

  /** Against a five that nothing stops, a player still blocks one end. */
  private static List<Point> replies(Solver solver, Position position) {
    SearchBoard board = solver.boardAt(position);
    if (!board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      return Tactic.naturalMoves(solver, position);
    }
    MoveList blocks = new MoveList();
    MoveGenerator.blocks(board, blocks);
    IntStream cells =
        blocks.size() > 0
            ? IntStream.range(0, blocks.size()).map(blocks::cell)
            : IntStream.of(MoveGenerator.losingBlock(board)).filter(cell -> cell != Cell.NONE);
    return cells.mapToObj(Cell::point).toList();
  }

  private int plies() {
    return tactic.map(win -> win.line().size()).orElse(0);
  }
}
