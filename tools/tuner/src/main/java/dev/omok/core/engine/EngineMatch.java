package dev.omok.core.engine;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.Optional;
import java.util.SplittableRandom;

/** Games between two players, each opening with both colours, refereed by {@link Rule}. */
final class EngineMatch {
  /** One side of a match. */
  interface Player {
    Optional<Point> move(Position position, long seed);
  }

  /** A game that lasts this long is hardly ever won, and is called a draw. */
  private static final int MAX_PLIES = 150;

  private final Player first;
  private final Player second;
  private final MatchScore score = new MatchScore();

  EngineMatch(Player first, Player second) {
    this.first = first;
    this.second = second;
  }

  static Player player(Engine engine, int level, Effort effort) {
    return (position, seed) -> engine.move(position, level, seed, effort.budget());
  }

  void playPair(Position opening, SplittableRandom random) {
    score.add(
        play(opening, Color.BLACK, random.nextLong()),
        play(opening, Color.WHITE, random.nextLong()));
  }

  MatchScore score() {
    return score;
  }

  /** Returns the first player's half points. */
  private int play(Position opening, Color firstColor, long seed) {
    Rule rule = opening.rule();
    Position position = opening;
    for (int ply = 0;
        ply < MAX_PLIES && rule.hasLegalMove(position.board(), position.turn());
        ply++) {
      Color mover = position.turn();
      Point move = (mover == firstColor ? first : second).move(position, seed).orElseThrow();
      if (rule.forbids(position.board(), move, mover).isPresent()) {
        throw new IllegalStateException(move + " is forbidden on\n" + position.board());
      }
      position = position.after(move);
      if (rule.winThrough(position.board(), move).isPresent()) {
        return mover == firstColor ? 2 : 0;
      }
    }
    return 1;
  }
}
