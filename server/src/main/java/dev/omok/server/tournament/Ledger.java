package dev.omok.server.tournament;

import dev.omok.league.pairing.Encounter;
import dev.omok.league.pairing.History;
import dev.omok.league.pairing.Pairing;
import dev.omok.league.pairing.RoundRobin;
import dev.omok.league.pairing.Swiss;
import dev.omok.league.tiebreak.Placing;
import dev.omok.server.http.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that is stored of one tournament, and what follows from it.
 *
 * @param entrants in the order of their entry
 * @param fixtures by round and board, with the next round's draft
 */
record Ledger(Tournament tournament, List<Entrant> entrants, List<Fixture> fixtures) {
  /** Those of the rounds that have started. */
  List<Fixture> started() {
    return fixtures.stream().filter(fixture -> fixture.round() <= tournament.round()).toList();
  }

  List<Fixture> draft() {
    return fixtures.stream().filter(fixture -> fixture.round() == tournament.round() + 1).toList();
  }

  boolean awaitsResults() {
    return started().stream().anyMatch(fixture -> fixture.outcome() == null);
  }

  List<String> active() {
    return entrants.stream().filter(Entrant::isActive).map(Entrant::id).toList();
  }

  /** Everyone who is to play or has been paired. */
  List<Entrant> field() {
    Set<String> paired =
        started().stream()
            .flatMap(fixture -> fixture.pairing().players().stream())
            .collect(Collectors.toSet());
    return entrants.stream()
        .filter(entrant -> entrant.isActive() || paired.contains(entrant.id()))
        .toList();
  }

  History history() {
    List<Encounter> encounters = new ArrayList<>();
    for (Fixture fixture : started()) {
      if (fixture.outcome() != null) {
        encounters.add(fixture.outcome().of(fixture.pairing()));
      }
    }
    return new History(encounters);
  }

  List<Placing> standings() {
    return Placing.of(field().stream().map(Entrant::id).toList(), history());
  }

  /** How many rounds are to be expected. In a round robin that changes with the field. */
  int rounds() {
    if (tournament.plan().system() == PairingSystem.SWISS) {
      return tournament.plan().rounds();
    }
    return tournament.ending() != null
        ? tournament.round()
        : Math.max(
            RoundRobin.rounds(field().size()), tournament.round() + (draft().isEmpty() ? 0 : 1));
  }

  /**
   * The next round as it is drafted, or else paired now, which can take a second. Empty if there is
   * none.
   */
  Optional<List<Pairing>> nextRound() {
    if (!draft().isEmpty()) {
      return Optional.of(draft().stream().map(Fixture::pairing).toList());
    }
    if (tournament.plan().system() == PairingSystem.ROUND_ROBIN) {
      return RoundRobin.pair(
          field().stream().map(Entrant::id).toList(),
          Set.copyOf(active()),
          tournament.round() + 1,
          history());
    }
    // A lot that nobody can steer by when they enter, and that every node draws alike.
    List<String> players = new ArrayList<>(active());
    Collections.shuffle(players, new Random(tournament.id().hashCode()));
    return tournament.round() < rounds() ? Swiss.pair(players, history()) : Optional.empty();
  }

  /** Why there is no next round. */
  Tournament.Ending ending() {
    if (tournament.round() > 0 && tournament.round() >= rounds()) {
      return Tournament.Ending.COMPLETE;
    }
    if (active().size() < 2) {
      return Tournament.Ending.TOO_FEW_PLAYERS;
    }
    return tournament.plan().system() == PairingSystem.SWISS
        ? Tournament.Ending.NO_PAIRING
        : Tournament.Ending.COMPLETE;
  }

  /** The draft with this pairing in it. Whom its players were to meet, they leave to each other. */
  List<Pairing> draftWith(Pairing wanted) {
    List<Pairing> round = new ArrayList<>(draft().stream().map(Fixture::pairing).toList());
    Pairing own =
        find(
            round,
            pairing -> pairing.players().contains(wanted.first()),
            "\"first\" is not in this round.");
    Pairing other =
        wanted.isBye()
            ? find(round, Pairing::isBye, "This round has no bye, so name a \"second\".")
            : find(
                round,
                pairing -> pairing.players().contains(wanted.second()),
                "\"second\" is not in this round.");
    List<String> left =
        Stream.concat(own.players().stream(), other.players().stream())
            .filter(player -> !wanted.players().contains(player))
            .toList();
    round.set(round.indexOf(own), wanted);
    if (!other.equals(own)) {
      round.remove(other);
      if (!left.isEmpty()) {
        round.add(
            Math.min(round.size(), boardOf(other) - 1),
            new Pairing(left.get(0), left.size() == 2 ? left.get(1) : null));
      }
    }
    History history = history();
    if (round.stream()
        .anyMatch(
            pairing ->
                pairing.second() != null && history.haveMet(pairing.first(), pairing.second()))) {
      throw new Problem(
          409,
          "already-met",
          "These two, or the two whom they leave to each other, have met already.");
    }
    round.sort(Comparator.comparing(Pairing::isBye));
    return round;
  }

  private int boardOf(Pairing pairing) {
    return draft().stream().map(Fixture::pairing).toList().indexOf(pairing) + 1;
  }

  private static Pairing find(List<Pairing> round, Predicate<Pairing> wanted, String otherwise) {
    return round.stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow(() -> Problem.badRequest(otherwise));
  }
}
