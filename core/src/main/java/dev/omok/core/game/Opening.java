package dev.omok.core.game;

import dev.omok.core.board.Named;

/** How a game begins. Black wins a free opening with best play; the others even that out. */
public enum Opening implements Named {
  FREE(new FreeOpening()),
  /** The first stone in the centre, and the third outside the central 5x5. */
  PRO(new ProOpening(5)),
  /** The first stone in the centre, and the third outside the central 7x7. */
  LONG_PRO(new ProOpening(7)),
  /** One player places three stones, and the other picks a colour or places two more. */
  SWAP2(new Swap2Opening()),
  /** Renju: a swap may follow each of five stones, unless Black offers ten fifth moves. */
  TARAGUCHI_10(new TaraguchiOpening()),
  /** Renju: White declares how many fifth moves Black must offer, up to eight. */
  SOOSYRV_8(new SoosyrvOpening());

  @SuppressWarnings("ImmutableEnumChecker") // No opening rule has a field that changes.
  private final OpeningRule rule;

  Opening(OpeningRule rule) {
    this.rule = rule;
  }

  /** Whether this opening is played only as renju is in competition: under that rule, on 15x15. */
  public boolean isForRenju() {
    return rule.isForRenju();
  }

  /** How many of a game's first stones it governs. */
  public int stones() {
    return switch (this) {
      case FREE -> 0;
      case PRO, LONG_PRO -> 3;
      case SWAP2, TARAGUCHI_10, SOOSYRV_8 -> 5;
    };
  }

  OpeningRule rule() {
    return rule;
  }
}
