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
    @JsonUnwrapped Heading heading,
    @JsonUnwrapped Details details,
    List<Row> standings,
    int fromRound,
    List<FixtureJson> pairings,
    List<FixtureJson> next,
    List<Edit> edits,
    List<Player> removed) {
  /** A club's whole tournament fits, and so does one round of the largest. */
  private static final int MOST_RECENT_PAIRINGS = 400;

  /** A tournament as a list shows it. */
  record Heading(
      String id,
      String name,
      Player organiser,
      SystemName system,
      PlanRequest.GameRequest game,
      boolean listed,
      boolean overTheBoard,
      Tournament.Stage status,
      int round,
      Tournament.@Nullable Ending ending,
      Optional<Instant> startsAt,
      int players) {
    static Heading of(Tournament tournament, Player organiser, int players) {
      Plan plan = tournament.plan();
      return new Heading(
          tournament.id(),
          plan.name(),
          organiser,
          plan.system(),
          PlanRequest.GameRequest.of(plan),
          plan.listed(),
          plan.overTheBoard(),
          tournament.stage(),
          tournament.round(),
          tournament.ending(),
          Optional.ofNullable(tournament.startsAt()).map(Instant::ofEpochMilli),
          players);
    }
  }

  record Details(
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
    static Details of(Tournament tournament, Crosstable table) {
      Plan plan = tournament.plan();
      return new Details(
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

  record Row(
      int rank,
      int number,
      Player player,
      @Nullable Integer rating,
      Entrant.State state,
      boolean annulled,
      double score,
      Tiebreaks tiebreaks) {}

  record Tiebreaks(double buchholz, double berger) {}

  /** The standings have the rest of each player. */
  record Seat(String id) {}

  record FixtureJson(
      int round,
      int board,
      @Nullable String gameId,
      Seat first,
      Optional<Seat> second,
      @Nullable PairingResult result,
      @Nullable PairingResult gameResult) {
    static FixtureJson of(Fixture fixture) {
      return new FixtureJson(
          fixture.round(),
          fixture.board(),
          fixture.gameId(),
          new Seat(fixture.pairing().first()),
          Optional.ofNullable(fixture.pairing().second()).map(Seat::new),
          fixture.encounter().result(),
          fixture.gameResult());
    }
  }

  record Edit(int round, Seat first, Optional<Seat> second, @Nullable PairingResult result) {
    static Edit of(Encounter edit) {
      return new Edit(
          edit.round(),
          new Seat(edit.pairing().first()),
          Optional.ofNullable(edit.pairing().second()).map(Seat::new),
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
    List<Row> standings = new ArrayList<>();
    for (Placing placing : tournament.system().standings(table)) {
      Entrant entrant = requireNonNull(entrants.get(placing.player()));
      standings.add(
          new Row(
              placing.rank(),
              entrant.number(),
              player.apply(entrant),
              entrant.rating(),
              entrant.state(),
              placing.annulled(),
              placing.score(),
              new Tiebreaks(placing.buchholz(), placing.berger())));
    }
    return new TournamentJson(
        Heading.of(tournament, players.apply(tournament.organiser()), entrants.size()),
        Details.of(tournament, table),
        standings,
        1,
        ledger.started().stream().map(FixtureJson::of).toList(),
        ledger.draft().stream().map(FixtureJson::of).toList(),
        ledger.edits().stream().map(Edit::of).toList(),
        ledger.entrants().stream()
            .filter(entrant -> entrant.state() == Entrant.State.REMOVED)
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
