package dev.omok.league.matching;

/** Two vertices of a {@link Graph}. */
public record Edge(int low, int high) {
  static Edge between(int one, int other) {
    return new Edge(Math.min(one, other), Math.max(one, other));
  }
}
