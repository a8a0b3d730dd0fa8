package dev.omok.league.tiebreak;

import dev.omok.league.pairing.Encounter;
import dev.omok.league.pairing.History;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A player's row in the standings.
 *
 * @param rank from 1; players who are level in all three figures share one
 * @param buchholz the sum of the opponents' scores, to which a bye adds nothing
 * @param berger the sum of the scores of beaten opponents, and of half of those of drawn ones
 */
public record Placing(int rank, String player, double score, double buchholz, double berger) {
  private static final Comparator<Placing> BEST_FIRST =
      Comparator.comparingDouble(Placing::score)
          .thenComparingDouble(Placing::buchholz)
          .thenComparingDouble(Placing::berger)
          .reversed();

  /** The standings, best first. Players who are level stay in the order given. */
  public static List<Placing> of(List<String> players, History history) {
    List<Placing> table = new ArrayList<>();
    for (Placing next :
        players.stream().map(player -> unranked(player, history)).sorted(BEST_FIRST).toList()) {
      Placing above = table.isEmpty() ? null : table.get(table.size() - 1);
      int rank =
          above != null && BEST_FIRST.compare(above, next) == 0 ? above.rank : table.size() + 1;
      table.add(new Placing(rank, next.player, next.score, next.buchholz, next.berger));
    }
    return List.copyOf(table);
  }

  private static Placing unranked(String player, History history) {
    double buchholz = 0;
    double berger = 0;
    for (Encounter encounter : history.of(player)) {
      double theirs = encounter.opponentOf(player).map(history::score).orElse(0.0);
      buchholz += theirs;
      berger += theirs * encounter.scoreOf(player);
    }
    return new Placing(0, player, history.score(player), buchholz, berger);
  }
}
