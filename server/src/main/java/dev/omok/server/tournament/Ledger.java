package dev.omok.server.tournament;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.omok.league.tournament.Crosstable;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.NextRound;
import dev.omok.league.tournament.Participant;
import dev.omok.server.platform.refusal.Refused;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that is stored of one tournament.
 *
 * @param entrants in the order of their entry
 * @param fixtures by round and board, with the next round's draft
 * @param edits what the organiser has settled of rounds that have not started
 */
record Ledger(
    Tournament tournament, List<Entrant> entrants, List<Fixture> fixtures, List<Encounter> edits) {
  /** The fixtures of the rounds that have started. */
  List<Fixture> started() {
    return fixtures.stream().filter(fixture -> fixture.round() <= tournament.round()).toList();
  }

  List<Fixture> draft() {
    return fixtures.stream().filter(fixture -> fixture.round() > tournament.round()).toList();
  }

  List<Encounter> edits(int round) {
    return edits.stream().filter(edit -> edit.round() == round).toList();
  }

  boolean awaitsResults() {
    return started().stream().anyMatch(fixture -> fixture.result() == null);
  }

  /** The crosstable of everyone who is active or has been paired. */
  Crosstable table() {
    List<Fixture> started = started();
    Set<String> paired = players(started.stream());
    return new Crosstable(
        entrants.stream()
            .filter(entrant -> entrant.isActive() || paired.contains(entrant.id()))
            .map(
                one ->
                    new Participant(one.id(), requireNonNullElse(one.rating(), 0), one.departure()))
            .toList(),
        tournament.round(),
        started.stream().map(Fixture::encounter).toList());
  }

  boolean isComplete() {
    return tournament.system().isComplete(table());
  }

  /** The next round as it is drafted, or else paired now, which can take a second. */
  Optional<List<Encounter>> nextRound() {
    if (!draft().isEmpty()) {
      return Optional.of(draft().stream().map(Fixture::encounter).toList());
    }
    return isComplete()
        ? Optional.empty()
        : NextRound.of(tournament.system(), table(), edits(tournament.round() + 1));
  }

  /** Why there is no next round. */
  Tournament.Obstacle obstacle() {
    if (table().present().size() < 2) {
      return Tournament.Obstacle.TOO_FEW_PLAYERS;
    }
    return isComplete() && !isCutShortByAbsence()
        ? Tournament.Obstacle.NO_ROUNDS_LEFT
        : Tournament.Obstacle.NO_PAIRING;
  }

  /** Whether there would be further planned rounds if those who missed a game came back. */
  boolean isCutShortByAbsence() {
    List<Participant> expected =
        entrants.stream()
            .filter(one -> one.isActive() || one.state() == Entrant.Participation.ABSENT)
            .map(one -> new Participant(one.id(), 0, 0))
            .toList();
    return expected.size() > table().present().size()
        && tournament.round() < tournament.system().rounds(new Crosstable(expected, 0, List.of()));
  }

  /** Whether the round would give a game to someone who is still in another. */
  boolean wouldBookTwice(List<Encounter> round) {
    Set<String> busy = players(fixtures.stream().filter(Fixture::isBeingPlayed));
    return round.stream()
        .filter(encounter -> !encounter.pairing().isBye())
        .anyMatch(encounter -> encounter.pairing().players().stream().anyMatch(busy::contains));
  }

  void checkIsNext(int round) {
    tournament.checkNotStarted(round);
    if (round > tournament.round() + 1 || awaitsResults()) {
      throw Refused.conflict(
          "round-not-over", "The rounds before round " + round + " need all their results first.");
    }
    if (table().present().size() < 2) {
      throw Refused.conflict("too-few-players", "A round needs two players.");
    }
    if (isComplete()) {
      throw Refused.conflict("no-rounds-left", "Every planned round has been played.");
    }
  }

  private static Set<String> players(Stream<Fixture> fixtures) {
    return fixtures.flatMap(fixture -> fixture.pairing().players().stream()).collect(toSet());
  }
}
