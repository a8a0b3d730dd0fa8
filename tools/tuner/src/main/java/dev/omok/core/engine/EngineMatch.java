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

  private final Player first;
  private final Player second;
  private int wins;
  private int draws;
  private int losses;

  EngineMatch(Player first, Player second) {
    this.first = first;
    this.second = second;
  }

  void playPair(Position opening, SplittableRandom random) {
    for (Color firstColor : Color.values()) {
      Optional<Color> winner = play(opening, firstColor, random.nextLong());
      if (winner.isEmpty()) {
        draws++;
      } else if (winner.get() == firstColor) {
        wins++;
      } else {
        losses++;
      }
    }
  }

  /** The first player's share of the points. */
  double score() {
    return (wins + draws / 2.0) / (wins + draws + losses);
  }

  @Override
  public String toString() {
    return "%.1f%% (won %d, drew %d, lost %d)".formatted(100 * score(), wins, draws, losses);
  }

  private Optional<Color> play(Position opening, Color firstColor, long seed) {
    Rule rule = opening.rule();
    Position position = opening;
    while (rule.hasLegalMove(position.board(), position.turn())) {
      Color mover = position.turn();
      Point move = (mover == firstColor ? first : second).move(position, seed).orElseThrow();
      if (rule.forbids(position.board(), move, mover).isPresent()) {
        throw new IllegalStateException(move + " is forbidden on\n" + position.board());
      }
      position = position.after(move);
      if (rule.winThrough(position.board(), move).isPresent()) {
        return Optional.of(mover);
      }
    }
    return Optional.empty();
  }
}
