package dev.omok.core.game;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a game is played for, and what it allows. It is fixed when the game is created, and a
 * rematch keeps it.
 *
 * @param tournament the id of the tournament that paired the players, if one did
 * @param offers what a player may propose
 * @param passes whether a player may pass
 * @param firstMoveSeconds how long a player's first move may take; 0 for the usual ten minutes with
 *     a clock, and no limit without one. With days for a move, it has those days whatever this says
 * @param forfeits whether missing that time loses the game, which then cannot be aborted either
 */
public record Terms(
    boolean rated,
    @Nullable String tournament,
    Set<Proposal> offers,
    boolean passes,
    int firstMoveSeconds,
    boolean forfeits) {
  public static final Terms CASUAL = new Terms(false);

  public Terms {
    offers = Set.copyOf(offers);
    if (firstMoveSeconds < 0) {
      throw new IllegalArgumentException("A first move cannot take less than no time.");
    }
  }

  /** A game between two who chose each other. If it is rated, it has no takebacks. */
  public Terms(boolean rated) {
    this(
        rated,
        null,
        rated ? Set.of(Proposal.DRAW, Proposal.REMATCH) : Set.of(Proposal.values()),
        false,
        0,
        false);
  }

  public Terms withPasses(boolean passes) {
    return new Terms(rated, tournament, offers, passes, firstMoveSeconds, forfeits);
  }

  /** A player who has not moved after this long loses, or else the game is aborted. */
  public Terms withFirstMove(int seconds, boolean forfeits) {
    return new Terms(rated, tournament, offers, passes, seconds, forfeits);
  }

  /** A tournament's game has no takebacks and no rematch. */
  public Terms inTournament(String id) {
    return new Terms(rated, id, Set.of(Proposal.DRAW), passes, firstMoveSeconds, forfeits);
  }
}
