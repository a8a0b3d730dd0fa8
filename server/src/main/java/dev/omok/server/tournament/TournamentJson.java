package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.league.tournament.Crosstable;
import dev.omok.league.tournament.Encounter;
import dev.omok.league.tournament.PairingResult;
import dev.omok.league.tournament.Placing;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The {@code tournament} object of the REST API.
 *
 * @param fromRound the first round whose pairings are all here
 * @param next the pairings of a round that has not started
 * @param edits what the organiser has settled of rounds to come
 * @param removed those whom the organiser can readmit
 */
@RegisterForReflection
record TournamentJson(
    @JsonUnwrapped TournamentHeading heading,
    @JsonUnwrapped TournamentDetails details,
    List<StandingsRow> standings,
    int fromRound,
    List<FixtureJson> pairings,
    List<FixtureJson> next,
    List<PairingEdit> edits,
    List<Player> removed) {
  /** A club's whole tournament fits, and so does one round of the largest. */
  private static final int MOST_RECENT_PAIRINGS = 400;

  /** A tournament as a list shows it. */
  record TournamentHeading(
      String id,
      String name,
      Player organiser,
      SystemName system,
      PlanRequest.TournamentGame game,
      boolean listed,
      boolean overTheBoard,
      Tournament.Stage status,
      int round,
      Tournament.@Nullable EndCause ending,
      Optional<Instant> startsAt,
      int players) {
    static TournamentHeading of(Tournament tournament, Player organiser, int players) {
      Plan plan = tournament.plan();
      return new TournamentHeading(
          tournament.id(),
          plan.name(),
          organiser,
          plan.system(),
          PlanRequest.TournamentGame.of(plan),
          plan.listed(),
          plan.overTheBoard(),
          tournament.stage(),
          tournament.round(),
          tournament.ending(),
          Optional.ofNullable(tournament.startsAt()).map(Instant::ofEpochMilli),
          players);
    }
  }

  record TournamentDetails(
      int version,
      String description,
      boolean needsCode,
      int rounds,
      int cycles,
      boolean automatic,
      int pauseSeconds,
      int firstMoveSeconds,
      Optional<Instant> startedAt,
      Tournament.@Nullable Obstacle waiting) {
    static TournamentDetails of(Tournament tournament, Crosstable table) {
      Plan plan = tournament.plan();
      return new TournamentDetails(
          tournament.version(),
          plan.description(),
          plan.entryCode() != null,
          tournament.system().rounds(table),
          plan.cycles(),
          plan.automatic(),
          plan.pauseSeconds(),
          plan.terms().firstMoveSeconds(),
          Optional.ofNullable(tournament.startedAt()).map(Instant::ofEpochMilli),
          tournament.waiting());
    }
  }

  record StandingsRow(
      int rank,
      int number,
      Player player,
      @Nullable Integer rating,
      Entrant.Participation state,
      int departure,
      boolean annulled,
      double score,
      Tiebreaks tiebreaks) {}

  record Tiebreaks(double buchholz, double berger) {}

  /** The standings have the rest of each player. */
  record EntrantId(String id) {}

  record FixtureJson(
      int round,
      int board,
      @Nullable String gameId,
      EntrantId first,
      Optional<EntrantId> second,
      @Nullable PairingResult result,
      @Nullable PairingResult gameResult) {
    static FixtureJson of(Fixture fixture) {
      return new FixtureJson(
          fixture.round(),
          fixture.board(),
          fixture.gameId(),
          new EntrantId(fixture.pairing().first()),
          Optional.ofNullable(fixture.pairing().second()).map(EntrantId::new),
          fixture.encounter().result(),
          fixture.gameResult());
    }
  }

  record PairingEdit(
      int round, EntrantId first, Optional<EntrantId> second, @Nullable PairingResult result) {
    static PairingEdit of(Encounter edit) {
      return new PairingEdit(
          edit.round(),
          new EntrantId(edit.pairing().first()),
          Optional.ofNullable(edit.pairing().second()).map(EntrantId::new),
          edit.result());
    }
  }

  /**
   * @param players the organiser and the entrants who are players of this server, by id
   */
  static TournamentJson of(Ledger ledger, Function<String, Player> players) {
    Tournament tournament = ledger.tournament();
    Crosstable table = ledger.table();
    Map<String, Entrant> entrants =
        ledger.entrants().stream().collect(Collectors.toMap(Entrant::id, entrant -> entrant));
    Function<Entrant, Player> player =
        entrant ->
            entrant.name() == null
                ? players.apply(entrant.id())
                : new Player(entrant.id(), entrant.name());
    List<StandingsRow> standings = new ArrayList<>();
    for (Placing placing : tournament.system().standings(table)) {
      Entrant entrant = requireNonNull(entrants.get(placing.player()));
      standings.add(
          new StandingsRow(
              placing.rank(),
              entrant.number(),
              player.apply(entrant),
              entrant.rating(),
              entrant.state(),
              entrant.departure(),
              placing.annulled(),
              placing.score(),
              new Tiebreaks(placing.buchholz(), placing.berger())));
    }
    return new TournamentJson(
        TournamentHeading.of(tournament, players.apply(tournament.organiser()), entrants.size()),
        TournamentDetails.of(tournament, table),
        standings,
        1,
        ledger.started().stream().map(FixtureJson::of).toList(),
        ledger.draft().stream().map(FixtureJson::of).toList(),
        ledger.edits().stream().map(PairingEdit::of).toList(),
        ledger.entrants().stream()
            .filter(entrant -> entrant.state() == Entrant.Participation.REMOVED)
            .map(player)
            .toList());
  }

  /** Of a large tournament, only the latest round and any earlier game that lacks its result. */
  TournamentJson recent() {
    if (pairings.size() <= MOST_RECENT_PAIRINGS) {
      return this;
    }
    int latest = heading.round();
    List<FixtureJson> some =
        pairings.stream().filter(one -> one.round() == latest || one.result() == null).toList();
    return new TournamentJson(heading, details, standings, latest, some, next, edits, removed);
  }
}
