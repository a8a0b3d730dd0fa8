package dev.omok.core.engine;

import dev.omok.core.engine.TrainingGame.Ply;
import java.util.ArrayList;
import java.util.List;

/**
 * A game that goes on from a level position, and stops once both engines agree who is winning. No
 * search is spent on a settled game, so it teaches, and tells two engines apart, in the least time.
 *
 * @param blackScore the mean of the chances that the engines last gave Black
 */
record Playout(TrainingGame game, double blackScore) {
  private static final double SETTLED = 0.92;

  /** A game that stays level for this long will seldom be won. */
  private static final int MAX_PLIES = 45;

  /**
   * @param start as {@link SelfPlay#levelStart} gives it
   * @param engines Black's and White's
   */
  static Playout of(TrainingGame start, List<Engine> engines, long nodes, long seed) {
    Level level = new Level(nodes, 0.1, 0, 0);
    List<Ply> plies = new ArrayList<>(start.plies());
    Position position = start.lastPosition();
    double[] blackChances = {0.5, 0.5};
    while (true) {
      int side = position.turn().ordinal();
      Engine engine = engines.get(side);
      ScoredMove best =
          engine.choose(position, level, seed, Budget.UNLIMITED, point -> true).orElseThrow();
      Position after = position.after(Cell.point(best.cell()));
      boolean five = after.isWon();
      boolean forced = five || engine.nodes() == 0;
      int learnt = forced ? Cell.NONE : best.cell();
      double chance = five ? 1 : Sample.logistic((double) best.score() / Score.UNIT);
      if (five || Score.isWin(best.score())) {
        blackChances[side ^ 1] = WinningChance.seenBy(position.turn(), chance);
      }
      if (five || !forced) {
        blackChances[side] = WinningChance.seenBy(position.turn(), chance);
      }
      if (isSettled(blackChances) || plies.size() - start.plies().size() == MAX_PLIES) {
        plies.add(new Ply(Cell.NONE, learnt, best.score()));
        return new Playout(start.with(plies), (blackChances[0] + blackChances[1]) / 2);
      }
      plies.add(new Ply(best.cell(), learnt, best.score()));
      position = after;
    }
  }

  private static boolean isSettled(double[] chances) {
    return Math.min(chances[0], chances[1]) > SETTLED
        || Math.max(chances[0], chances[1]) < 1 - SETTLED;
  }
}
