package dev.omok.league.matching;

import java.util.List;

/** What an edge costs by one criterion, from 0. */
@FunctionalInterface
public interface Cost {
  int of(int low, int high);

  default long total(List<Edge> matching) {
    return matching.stream().mapToLong(edge -> of(edge.low(), edge.high())).sum();
  }
}
