package dev.omok.bench;

import dev.omok.league.pairing.Encounter;
import dev.omok.league.pairing.History;
import dev.omok.league.pairing.Pairing;
import dev.omok.league.pairing.Swiss;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Times each round of one Swiss tournament, from a cold JVM as a server would meet it. The baseline
 * takes the players by score and gives each the next one whom they have not met.
 */
final class SwissRounds {
  private static final int ROUNDS = 11;
  private static final double NANOS_PER_MS = 1e6;

  private SwissRounds() {}

  static void print(int count) {
    List<String> players = IntStream.range(0, count).mapToObj(number -> "p" + number).toList();
    List<Encounter> played = new ArrayList<>();
    Random random = new Random(1);
    System.out.printf(
        "%d players, in CPU time. A round's cost is its sum of squared differences in score.%n",
        count);
    for (int round = 1; round <= ROUNDS; round++) {
      History history = new History(played);
      long start = cpuNanos();
      List<Pairing> best = Swiss.pair(players, history).orElseThrow();
      long between = cpuNanos();
      List<Pairing> greedy = greedy(players, history);
      long end = cpuNanos();
      System.out.printf(
          "  round %2d: omok %4.0f ms, %s; baseline %.1f ms, %s: %.0f times as long%n",
          round,
          (between - start) / NANOS_PER_MS,
          quality(best, history),
          (end - between) / NANOS_PER_MS,
          quality(greedy, history),
          (double) (between - start) / (end - between));
      for (Pairing pairing : best) {
        double score = random.nextInt(10) == 0 ? 0.5 : random.nextInt(2);
        played.add(
            pairing.isBye()
                ? Encounter.bye(pairing.first())
                : new Encounter(pairing, score, 1 - score));
      }
    }
  }

  /** Pairing takes one thread, and its own time does not grow when the machine is busy. */
  private static long cpuNanos() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
  }

  private static List<Pairing> greedy(List<String> players, History history) {
    List<String> left = new ArrayList<>(players);
    left.sort(Comparator.comparingDouble(history::score).reversed());
    List<Pairing> round = new ArrayList<>();
    while (!left.isEmpty()) {
      String one = left.remove(0);
      Optional<String> other =
          left.stream().filter(next -> !history.haveMet(one, next)).findFirst();
      other.ifPresent(left::remove);
      round.add(new Pairing(one, other.orElse(null)));
    }
    return round;
  }

  private static String quality(List<Pairing> round, History history) {
    double cost =
        round.stream()
            .filter(pairing -> !pairing.isBye())
            .map(Pairing::players)
            .mapToDouble(
                both -> Math.pow(history.score(both.get(0)) - history.score(both.get(1)), 2))
            .sum();
    return "cost %.2f, %d unpaired".formatted(cost, round.stream().filter(Pairing::isBye).count());
  }
}
