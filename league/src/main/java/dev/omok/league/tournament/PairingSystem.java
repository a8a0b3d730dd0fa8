package dev.omok.league.tournament;

import java.util.List;
import java.util.Optional;

/** A kind of tournament: how it pairs, how it scores and when it is over. */
public sealed interface PairingSystem permits Swiss, RoundRobin {
  int maxPlayers();

  /** How many rounds are to be expected in all. */
  int rounds(Crosstable table);

  /** Whether no further round is wanted, once the last has its results. */
  boolean isComplete(Crosstable table);

  /** Whether these two may be paired in the next round. */
  boolean mayMeet(String one, String other, Crosstable table);

  /** Whether a round without an opponent can score. */
  boolean scoresByes();

  /**
   * Pairs those who are present and have no place in the next round yet: games first, and then
   * byes. Empty if that cannot be done.
   *
   * @param fixed what is settled of that round
   */
  Optional<List<Pairing>> pair(Crosstable table, List<Encounter> fixed);

  /** The best first. */
  List<Placing> standings(Crosstable table);
}
