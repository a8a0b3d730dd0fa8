package dev.omok.league.tournament;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Two players at one board.
 *
 * @param first who places the first stone
 * @param second null if the first has a bye
 */
public record Pairing(String first, @Nullable String second) {
  public static Pairing bye(String player) {
    return new Pairing(player, null);
  }

  public boolean isBye() {
    return second == null;
  }

  public List<String> players() {
    return second == null ? List.of(first) : List.of(first, second);
  }
}
