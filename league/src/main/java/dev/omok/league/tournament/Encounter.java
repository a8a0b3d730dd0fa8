package dev.omok.league.tournament;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A pairing in its round.
 *
 * @param result null while its game is to be played
 */
public record Encounter(int round, Pairing pairing, @Nullable PairingResult result) {
  /** As a round starts: a game has no result yet, and a bye has. */
  public static Encounter paired(int round, Pairing pairing) {
    return new Encounter(round, pairing, pairing.isBye() ? PairingResult.BYE : null);
  }

  /** Those of its players who did not come. */
  public List<String> forfeiters() {
    return pairing.players().stream()
        .filter(player -> isForfeit() && pointsOf(player) == 0)
        .toList();
  }

  /** Whoever it gives the whole point. */
  public Optional<String> winner() {
    return pairing.players().stream().filter(player -> pointsOf(player) == 1).findFirst();
  }

  /** Whether its player was excused from the round. */
  public boolean isRest() {
    return result == PairingResult.HALF_BYE || result == PairingResult.ROUND_OFF;
  }

  double pointsOf(String player) {
    if (result == null) {
      return 0;
    }
    return player.equals(pairing.first()) ? result.firstPoints : result.secondPoints;
  }

  Optional<String> opponentOf(String player) {
    return Optional.ofNullable(player.equals(pairing.first()) ? pairing.second() : pairing.first());
  }

  boolean isForfeit() {
    return result != null && result.isForfeit();
  }

  /** Whether two players sat down to it, or are doing so now. */
  boolean isPlayed() {
    return !pairing.isBye() && !isForfeit();
  }
}
