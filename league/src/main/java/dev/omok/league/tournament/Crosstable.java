package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that has happened in a tournament: its players, and the rounds that have started. */
public final class Crosstable {
  private final List<Participant> participants;
  private final int rounds;
  private final Map<String, List<Encounter>> encounters = new HashMap<>();

  /**
   * @param participants in the order of their entry
   * @param rounds how many have started
   * @param all the earliest first
   */
  public Crosstable(List<Participant> participants, int rounds, List<Encounter> all) {
    this.participants = List.copyOf(participants);
    this.rounds = rounds;
    for (Encounter encounter : all) {
      for (String player : encounter.pairing().players()) {
        encounters.computeIfAbsent(player, key -> new ArrayList<>()).add(encounter);
      }
    }
  }

  public List<String> present() {
    return participants.stream().filter(Participant::present).map(Participant::id).toList();
  }

  /** Whether the first was still there when the second left. */
  boolean outstayed(String one, String other) {
    return participant(one).outstayed(participant(other));
  }

  private Participant participant(String id) {
    return participants.stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  List<Participant> participants() {
    return participants;
  }

  List<String> players() {
    return participants.stream().map(Participant::id).toList();
  }

  int rounds() {
    return rounds;
  }

  List<Encounter> of(String player) {
    return encounters.getOrDefault(player, List.of());
  }

  List<Encounter> between(String one, String other) {
    return of(one).stream()
        .filter(encounter -> encounter.pairing().players().contains(other))
        .toList();
  }

  /** The sum of a player's results, with a point for a bye. */
  double points(String player) {
    return of(player).stream().mapToDouble(encounter -> encounter.pointsOf(player)).sum();
  }
}
