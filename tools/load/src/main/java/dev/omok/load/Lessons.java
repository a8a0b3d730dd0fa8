package dev.omok.load;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Beginners' games on a board of 15, each different, so that each needs a review of its own. */
final class Lessons {
  private static final int QUIET_PLIES = 24;

  /** White ignores an open three, Black overlooks that once, and then wins. */
  private static final List<String> ENDING =
      List.of("h8", "a1", "i8", "c1", "j8", "e1", "o15", "g1", "k8", "g8", "l8");

  private Lessons() {}

  static List<String> game(long seed) {
    // No two of these points touch, so they make no threat.
    List<String> quiet = new ArrayList<>();
    for (char column : "bdfhjln".toCharArray()) {
      for (int row : List.of(3, 5, 11, 13)) {
        quiet.add("" + column + row);
      }
    }
    Collections.shuffle(quiet, new Random(seed));
    List<String> moves = new ArrayList<>(quiet.subList(0, QUIET_PLIES));
    moves.addAll(ENDING);
    return moves;
  }
}
