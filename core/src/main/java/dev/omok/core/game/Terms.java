package dev.omok.core.game;

/** What a game is played for. It is fixed when the game is created, and a rematch keeps it. */
public record Terms(boolean rated) {
  public static final Terms CASUAL = new Terms(false);

  boolean allows(Proposal proposal) {
    return !rated || proposal != Proposal.TAKEBACK;
  }
}
