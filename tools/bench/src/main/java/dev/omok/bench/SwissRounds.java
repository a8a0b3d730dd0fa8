package dev.omok.bench;

import dev.omok.league.tournament.Crosstable;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import dev.omok.league.tournament.Participant;
import dev.omok.league.tournament.Placing;
import dev.omok.league.tournament.Swiss;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Times each round of one Swiss tournament, from a cold JVM as a server would meet it. The baseline
 * takes the players by score and gives each the next one whom they have not met.
 */
final class SwissRounds {
  private static final Swiss SWISS = new Swiss(11, 0);
  private static final double NANOS_PER_MS = 1e6;

  private SwissRounds() {}

  static void print(int count) {
    Random random = new Random(1);
    List<Participant> players =
        IntStream.range(0, count)
            .mapToObj(number -> new Participant("p" + number, 1000 + random.nextInt(1000), 0))
            .toList();
    List<Encounter> played = new ArrayList<>();
    System.out.printf(
        "%d players. A round's cost is its sum of squared differences in score.%n", count);
    for (int round = 1; round <= SWISS.planned(); round++) {
      Crosstable table = new Crosstable(players, round - 1, played);
      Map<String, Double> scores = new LinkedHashMap<>();
      for (Placing row : SWISS.standings(table)) {
        scores.put(row.player(), row.score());
      }
      long start = System.nanoTime();
      List<Pairing> best = SWISS.pair(table, List.of()).orElseThrow();
      long between = System.nanoTime();
      List<Pairing> greedy = greedy(new ArrayList<>(scores.keySet()), table);
      long end = System.nanoTime();
      System.out.printf(
          "  round %2d: omok %4.0f ms, %s; baseline %.1f ms, %s: %.0f times as long%n",
          round,
          (between - start) / NANOS_PER_MS,
          quality(best, scores),
          (end - between) / NANOS_PER_MS,
          quality(greedy, scores),
          (double) (between - start) / (end - between));
      for (Pairing pairing : best) {
        played.add(
            new Encounter(round, pairing, pairing.isBye() ? PairingResult.BYE : result(random)));
      }
    }
  }

  private static PairingResult result(Random random) {
    if (random.nextInt(10) == 0) {
      return PairingResult.DRAW;
    }
    return random.nextBoolean() ? PairingResult.FIRST : PairingResult.SECOND;
  }

  private static List<Pairing> greedy(List<String> left, Crosstable table) {
    List<Pairing> round = new ArrayList<>();
    while (!left.isEmpty()) {
      String one = left.remove(0);
      Optional<String> other =
          left.stream().filter(next -> SWISS.mayMeet(one, next, table)).findFirst();
      other.ifPresent(left::remove);
      round.add(new Pairing(one, other.orElse(null)));
    }
    return round;
  }

  private static String quality(List<Pairing> round, Map<String, Double> scores) {
    double cost =
        round.stream()
            .filter(pairing -> !pairing.isBye())
            .map(pairing -> pairing.players().stream().mapToDouble(scores::get).toArray())
            .mapToDouble(both -> Math.pow(both[0] - both[1], 2))
            .sum();
    return String.format(
        Locale.ROOT, "cost %.2f, %d unpaired", cost, round.stream().filter(Pairing::isBye).count());
  }
}
