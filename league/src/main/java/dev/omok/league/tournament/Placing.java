package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A player's row in the standings.
 *
 * @param rank from 1; players whom nothing parts share one
 * @param buchholz the sum of the opponents' scores
 * @param berger the sum of the opponents' scores, each multiplied by the points won against them
 * @param annulled whether the player left so early that their results count for nobody
 */
public record Placing(
    int rank, String player, double score, double buchholz, double berger, boolean annulled) {
  /** Sorts rows and gives them their ranks. Players who are level stay in the order given. */
  static List<Placing> ranked(List<Placing> rows, Comparator<Placing> bestFirst) {
    List<Placing> table = new ArrayList<>();
    for (Placing row : rows.stream().sorted(bestFirst).toList()) {
      Placing above = table.isEmpty() ? null : table.get(table.size() - 1);
      int rank =
          above != null && bestFirst.compare(above, row) == 0 ? above.rank : table.size() + 1;
      table.add(new Placing(rank, row.player, row.score, row.buchholz, row.berger, row.annulled));
    }
    return List.copyOf(table);
  }
}
