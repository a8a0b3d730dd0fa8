package dev.omok.league.tournament;

/**
 * The seats that a player has had in the games that they played. A first seat counts as 1, and a
 * second as -1.
 *
 * @param balance the sum of them all
 * @param run the sum of the latest ones that were alike
 */
record SeatHistory(int balance, int run) {
  static final int FIRST = 1;
  static final int SECOND = -1;

  /** Neither a run nor a surplus of one seat should grow past this. */
  private static final int MOST = 2;

  static SeatHistory of(String player, Crosstable table) {
    SeatHistory seats = new SeatHistory(0, 0);
    for (Encounter encounter : table.of(player)) {
      if (encounter.isPlayed()) {
        seats = seats.after(encounter.pairing().first().equals(player) ? FIRST : SECOND);
      }
    }
    return seats;
  }

  /** Whether this seat would be the third running, or make three more of it than of the other. */
  boolean forbids(int seat) {
    return run * seat >= MOST || balance * seat >= MOST;
  }

  /** Positive if the first seat is due and negative if the second is; the more so, the larger. */
  int claim() {
    return -2 * balance - Integer.signum(run);
  }

  /** Whether the other seat is due. */
  boolean dislikes(int seat) {
    return claim() * seat < 0;
  }

  private SeatHistory after(int seat) {
    return new SeatHistory(balance + seat, run * seat > 0 ? run + seat : seat);
  }
}
