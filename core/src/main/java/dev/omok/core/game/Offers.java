package dev.omok.core.game;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The offers that stand, and those made since the position last changed. Both name players and not
 * colours, which an opening can change.
 */
record Offers(Map<Proposal, String> standing, Set<Offers.Made> made) {
  static final Offers NONE = new Offers(Map.of(), Set.of());

  record Made(Proposal proposal, String player) {}

  Optional<String> by(Proposal proposal) {
    return Optional.ofNullable(standing.get(proposal));
  }

  boolean wasMade(Proposal proposal, String player) {
    return made.contains(new Made(proposal, player));
  }

  Offers with(Proposal proposal, String player) {
    Map<Proposal, String> more = new HashMap<>(standing);
    more.put(proposal, player);
    Set<Made> moreMade = new HashSet<>(made);
    moreMade.add(new Made(proposal, player));
    return new Offers(Map.copyOf(more), Set.copyOf(moreMade));
  }

  Offers without(Proposal proposal) {
    Map<Proposal, String> fewer = new HashMap<>(standing);
    fewer.remove(proposal);
    return new Offers(Map.copyOf(fewer), made);
  }

  /** A move answers every offer but the mover's own offer of a draw. */
  Offers afterMoveBy(String player) {
    return player.equals(standing.get(Proposal.DRAW))
        ? new Offers(Map.of(Proposal.DRAW, player), Set.of())
        : NONE;
  }
}
