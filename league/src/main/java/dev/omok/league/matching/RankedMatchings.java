package dev.omok.league.matching;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;

/** Goes through a graph's perfect matchings from the cheapest up, by Murty's method. */
public final class RankedMatchings {
  /** Far more than a round has been seen to need; each costs a matching for every edge. */
  private static final int MOST_TRIED = 200;

  private record Candidate(List<Edge> matching, Graph from) {}

  private final List<Cost> criteria;
  private final Queue<Candidate> candidates =
      new PriorityQueue<>(Comparator.comparing(this::costs, Arrays::compare));

  private RankedMatchings(List<Cost> criteria) {
    this.criteria = criteria;
  }

  /** The cheapest that is wanted, unless very many cheaper ones are not, or time runs out. */
  public static Optional<List<Edge>> first(
      Graph graph, List<Cost> criteria, Predicate<List<Edge>> wanted) {
    return TimeLimit.USUAL.call(() -> new RankedMatchings(criteria).search(graph, wanted));
  }

  private Optional<List<Edge>> search(Graph graph, Predicate<List<Edge>> wanted) {
    offer(graph);
    for (int tried = 0; tried < MOST_TRIED && !candidates.isEmpty(); tried++) {
      Candidate next = candidates.remove();
      if (wanted.test(next.matching())) {
        return Optional.of(next.matching());
      }
      split(next);
    }
    return Optional.empty();
  }

  /** Any other matching has a first edge of this one that it lacks. */
  private void split(Candidate refused) {
    Graph sharing = refused.from().copy();
    for (Edge edge : refused.matching()) {
      Graph lacking = sharing.copy();
      lacking.set(edge.low(), edge.high(), false);
      offer(lacking);
      sharing.neighbours(edge.low()).stream()
          .forEach(other -> sharing.set(edge.low(), other, other == edge.high()));
    }
  }

  private void offer(Graph graph) {
    CheapestMatching.unbounded(graph, criteria)
        .ifPresent(matching -> candidates.add(new Candidate(matching, graph)));
  }

  private long[] costs(Candidate candidate) {
    return criteria.stream().mapToLong(cost -> cost.total(candidate.matching())).toArray();
  }
}
