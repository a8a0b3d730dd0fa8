package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A set number of rounds in which players with like scores meet. It pairs after FIDE's C.04.1, and
 * parts ties after its C.07 of March 2026.
 *
 * @param planned how many rounds
 * @param lot decides the order of players whose ratings are equal
 */
public record Swiss(int planned, long lot) implements PairingSystem {
  private static final int MAX_PLAYERS = 500;
  private static final double DRAW = 0.5;

  private static final Comparator<Placing> BEST_FIRST =
      Comparator.comparingDouble(Placing::score)
          .thenComparingDouble(Placing::buchholz)
          .thenComparingDouble(Placing::berger)
          .reversed();

  @Override
  public int maxPlayers() {
    return MAX_PLAYERS;
  }

  @Override
  public int rounds(Crosstable table) {
    return planned;
  }

  @Override
  public boolean isComplete(Crosstable table) {
    return table.rounds() >= planned;
  }

  /** A forfeited game was not played, so its players may yet meet. */
  @Override
  public boolean mayMeet(String one, String other, Crosstable table) {
    return table.between(one, other).stream().noneMatch(Encounter::isPlayed);
  }

  @Override
  public boolean scoresByes() {
    return true;
  }

  @Override
  public Optional<List<Pairing>> pair(Crosstable table, List<Encounter> fixed) {
    return new SwissRound(SwissPlayer.ranked(table, lot), fixed).pair(planned - table.rounds());
  }

  @Override
  public List<Placing> standings(Crosstable table) {
    Map<String, Double> worth =
        table.players().stream()
            .collect(Collectors.toMap(Function.identity(), player -> asOpponent(player, table)));
    List<Placing> rows = new ArrayList<>();
    for (String player : table.players()) {
      double score = table.points(player);
      // A round that one did not play counts as a game against a dummy with one's own score.
      double dummy = Math.min(score, DRAW * table.rounds());
      double buchholz = dummy * (table.rounds() - table.of(player).size());
      double berger = 0;
      for (Encounter encounter : table.of(player)) {
        if (encounter.result() != null) {
          double opponent = encounter.opponentOf(player).map(worth::get).orElse(dummy);
          double value = encounter.isForfeit() ? Math.min(score, opponent) : opponent;
          buchholz += value;
          berger += value * encounter.pointsOf(player);
        }
      }
      rows.add(new Placing(0, player, score, buchholz, berger, false));
    }
    return Placing.ranked(rows, BEST_FIRST);
  }

  /** A player's score, with a draw for each round that they sat out after they last took part. */
  private static double asOpponent(String player, Crosstable table) {
    int satOut = table.rounds();
    for (Encounter encounter : table.of(player)) {
      boolean tookPart = encounter.isPlayed() || encounter.pointsOf(player) == 1;
      satOut = tookPart ? table.rounds() - encounter.round() : satOut - 1;
    }
    return table.points(player) + DRAW * satOut;
  }
}
