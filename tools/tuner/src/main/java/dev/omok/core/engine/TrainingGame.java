package dev.omok.core.engine;

import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A game of self-play with what each search found. As a line of text, it is the rule, the size,
 * Black's half points, and then three numbers for each ply.
 *
 * @param blackHalves 2 if Black won, 1 for a draw and 0 if White won
 */
record TrainingGame(Rule rule, int size, int blackHalves, List<Ply> plies) {
  /**
   * One move, as {@link Cell}s.
   *
   * @param played none if the game was stopped here
   * @param best the move that the search preferred; none if there was no search or no choice
   * @param score the search's {@link Score} for the mover
   */
  record Ply(int played, int best, int score) {}

  static TrainingGame parse(String line) {
    String[] words = line.split(" ", -1);
    if (words.length % 3 != 0) {
      throw new IllegalArgumentException("A game has three words for each ply: " + line);
    }
    List<Ply> plies = new ArrayList<>();
    for (int i = 3; i < words.length; i += 3) {
      plies.add(
          new Ply(
              Integer.parseInt(words[i]),
              Integer.parseInt(words[i + 1]),
              Integer.parseInt(words[i + 2])));
    }
    return new TrainingGame(
        Rule.valueOf(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2]), plies);
  }

  /** A game with these plies and no result. */
  TrainingGame with(List<Ply> others) {
    return new TrainingGame(rule, size, 1, others);
  }

  Position lastPosition() {
    return BalancedOpenings.after(
        rule, size, plies.stream().map(ply -> Cell.point(ply.played())).toList());
  }

  String line() {
    return plies.stream()
        .map(ply -> " " + ply.played() + " " + ply.best() + " " + ply.score())
        .collect(Collectors.joining("", rule.name() + " " + size + " " + blackHalves, ""));
  }
}
