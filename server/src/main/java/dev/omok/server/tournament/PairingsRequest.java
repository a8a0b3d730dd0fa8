package dev.omok.server.tournament;

import dev.omok.league.tournament.Crosstable;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.NextRound;
import dev.omok.league.tournament.Pairing;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.refusal.Refused;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.hibernate.validator.constraints.Range;

/**
 * The body of {@code PUT /tournaments/{id}/pairings}: a whole round, two players to seat together,
 * or one player to rest.
 */
record PairingsRequest(
    @Range(min = 1, max = MAX_ROUND) int round,
    Optional<String> first,
    Optional<String> second,
    Optional<PairingResult> result,
    Optional<List<PairingSeats>> pairings) {
  /** Twice what the longest round robin takes, so that latecomers can add to it. */
  static final int MAX_ROUND = 160;

  record PairingSeats(String first, Optional<String> second, Optional<PairingResult> result) {}

  /**
   * A round's edits as they are to be stored.
   *
   * @param draft the whole round, unless it is to be paired around the edits
   */
  record Edited(List<Encounter> edits, Optional<List<Encounter>> draft) {}

  Edited applyTo(Ledger ledger) {
    if (pairings.isPresent()) {
      if (first.isPresent() || second.isPresent() || result.isPresent()) {
        throw Refused.invalid("Send either \"pairings\" or \"first\", not both.");
      }
      ledger.checkIsNext(round);
      return wholeRound(ledger, pairings.get());
    }
    PairingSeats seats =
        new PairingSeats(first.orElseThrow(() -> Refused.missing("first")), second, result);
    Encounter wanted = encounter(ledger, seats, "");
    if (wanted.isRest()) {
      return rest(ledger, wanted);
    }
    ledger.checkIsNext(round);
    return swap(ledger, wanted);
  }

  private Edited wholeRound(Ledger ledger, List<PairingSeats> boards) {
    Crosstable table = ledger.table();
    Set<String> unnamed = new LinkedHashSet<>(table.present());
    List<Encounter> edits = new ArrayList<>();
    for (PairingSeats seats : boards) {
      String place = "Pairing " + (edits.size() + 1) + ": ";
      Encounter edit = encounter(ledger, seats, place);
      if (!edit.pairing().players().stream().allMatch(unnamed::remove)) {
        throw Refused.invalid(place + "one of its players is in an earlier pairing too.");
      }
      checkIsNew(ledger, table, edit, place + "these two have met already.");
      edits.add(edit);
    }
    if (edits.stream().allMatch(edit -> edit.pairing().isBye())) {
      throw Refused.wrong("pairings", "a round with at least one game");
    }
    unnamed.forEach(
        player -> edits.add(new Encounter(round, Pairing.bye(player), PairingResult.ROUND_OFF)));
    return new Edited(edits, NextRound.of(ledger.tournament().system(), table, edits));
  }

  /** A half-bye or a round off can be given for any round to come. */
  private Edited rest(Ledger ledger, Encounter wanted) {
    ledger.tournament().checkNotStarted(round);
    if (round > ledger.tournament().system().rounds(ledger.table())) {
      throw Refused.wrong("round", "one of the tournament's rounds");
    }
    return new Edited(with(ledger.edits(round), List.of(wanted)), Optional.empty());
  }

  /** PairingSeats two players together, and their former opponents with each other. */
  private Edited swap(Ledger ledger, Encounter wanted) {
    List<Encounter> draft = new ArrayList<>(ledger.nextRound().orElseThrow(Director::noPairing));
    draft.removeIf(each -> each.result() == PairingResult.ROUND_OFF);
    Pairing pairing = wanted.pairing();
    int own = boardOf(draft, pairing.first());
    int other = pairing.second() == null ? byeOf(draft) : boardOf(draft, pairing.second());
    List<String> left =
        Stream.of(own, other)
            .flatMap(board -> draft.get(board).pairing().players().stream())
            .filter(player -> !pairing.players().contains(player))
            .toList();
    List<Encounter> changed = new ArrayList<>(List.of(wanted));
    draft.set(own, wanted);
    if (own != other && left.size() == 2) {
      changed.add(Encounter.paired(round, new Pairing(left.get(0), left.get(1))));
      draft.set(other, changed.get(1));
    } else if (own != other) {
      draft.remove(other);
    }
    Crosstable table = ledger.table();
    for (Encounter each : changed) {
      checkIsNew(ledger, table, each, "These two, or their former opponents, have met already.");
    }
    List<Encounter> edits = with(ledger.edits(round), changed);
    edits.stream().filter(edit -> edit.result() == PairingResult.ROUND_OFF).forEach(draft::add);
    return new Edited(edits, NextRound.of(ledger.tournament().system(), table, draft));
  }

  private Encounter encounter(Ledger ledger, PairingSeats seats, String place) {
    Pairing pairing = new Pairing(seats.first(), seats.second().orElse(null));
    if (pairing.first().equals(pairing.second())) {
      throw Refused.invalid(place + "\"second\" must be another player than \"first\".");
    }
    for (String player : pairing.players()) {
      if (ledger.entrants().stream().noneMatch(one -> one.isActive() && one.id().equals(player))) {
        String seat = player.equals(pairing.first()) ? "first" : "second";
        throw Refused.invalid(
            place + "\"" + seat + "\" is not an active player of this tournament.");
      }
    }
    if (seats.result().isEmpty()) {
      return Encounter.paired(round, pairing);
    }
    PairingResult rest = seats.result().get();
    if (rest.needsOpponent() || !pairing.isBye()) {
      throw Refused.invalid(
          place + "\"result\" is for a player without a \"second\": bye, half-bye or round-off.");
    }
    if (rest == PairingResult.HALF_BYE && !ledger.tournament().system().scoresByes()) {
      throw Refused.invalid(place + "A round robin gives no points for a round without a game.");
    }
    return new Encounter(round, pairing, rest);
  }

  private static void checkIsNew(
      Ledger ledger, Crosstable table, Encounter edit, String otherwise) {
    Pairing pairing = edit.pairing();
    if (pairing.second() != null
        && !ledger.tournament().system().mayMeet(pairing.first(), pairing.second(), table)) {
      throw Refused.conflict("already-met", otherwise);
    }
  }

  /** New edits replace the earlier ones of their players. */
  private static List<Encounter> with(List<Encounter> earlier, List<Encounter> later) {
    List<String> players = later.stream().flatMap(one -> one.pairing().players().stream()).toList();
    return Stream.concat(
            earlier.stream().filter(one -> Collections.disjoint(one.pairing().players(), players)),
            later.stream())
        .toList();
  }

  private static int boardOf(List<Encounter> draft, String player) {
    return draft.indexOf(
        draft.stream()
            .filter(each -> each.pairing().players().contains(player))
            .findFirst()
            .orElseThrow(() -> Refused.invalid("One of these players has this round off.")));
  }

  private static int byeOf(List<Encounter> draft) {
    return draft.indexOf(
        draft.stream()
            .filter(each -> each.result() == PairingResult.BYE)
            .findFirst()
            .orElseThrow(() -> Refused.invalid("This round has no bye, so name a \"second\".")));
  }
}
