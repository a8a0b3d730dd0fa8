package dev.omok.league.tournament;

/**
 * A player in a tournament's table.
 *
 * @param rating for seeding; 0 without one
 * @param departure 0 for one who is present, and so is paired; otherwise larger the later they left
 */
public record Participant(String id, int rating, int departure) {
  boolean present() {
    return departure == 0;
  }

  /** Whether this one was still there when the other left. */
  boolean outstayed(Participant other) {
    return !other.present() && (present() || departure > other.departure);
  }
}
