package dev.omok.server.tournament;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.league.tiebreak.Placing;
import dev.omok.server.play.SettingsRequest;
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
 * @param next the pairings of a round that has not started
 * @param removed those whom the organiser can readmit
 */
@RegisterForReflection
record TournamentJson(
    @JsonUnwrapped Heading heading,
    int version,
    int rounds,
    boolean automatic,
    int pauseSeconds,
    int firstMoveSeconds,
    List<Row> standings,
    List<FixtureJson> pairings,
    List<FixtureJson> next,
    List<Player> removed) {
  /** A tournament as a list shows it. */
  record Heading(
      String id,
      String name,
      Player organiser,
      PairingSystem system,
      GameTerms game,
      boolean listed,
      boolean overTheBoard,
      Tournament.Stage status,
      int round,
      Tournament.@Nullable Ending ending,
      Optional<Instant> startsAt,
      int players) {
    static Heading of(Tournament tournament, Player organiser, int players) {
      Plan plan = tournament.plan();
      Settings settings = plan.settings();
      var clock =
          Optional.ofNullable(settings.clock())
              .map(
                  time ->
                      new SettingsRequest.Clock(
                          time.initialSeconds(), Optional.of(time.incrementSeconds())));
      return new Heading(
          tournament.id(),
          plan.name(),
          organiser,
          plan.system(),
          new GameTerms(
              settings.rule(),
              settings.size(),
              settings.opening(),
              clock,
              plan.terms().rated(),
              plan.terms().passes()),
          plan.listed(),
          plan.overTheBoard(),
          tournament.stage(),
          tournament.round(),
          tournament.ending(),
          Optional.ofNullable(tournament.startsAt()).map(Instant::ofEpochMilli),
          players);
    }
  }

  record GameTerms(
      Rule rule,
      int size,
      Opening opening,
      Optional<SettingsRequest.Clock> clock,
      boolean rated,
      boolean passes) {}

  record Row(int rank, Player player, Entrant.State state, double score, Tiebreaks tiebreaks) {}

  record Tiebreaks(double buchholz, double berger) {}

  /** The standings have the rest of each player. */
  record Seat(String id) {}

  record FixtureJson(
      int round,
      int board,
      @Nullable String gameId,
      Seat first,
      Optional<Seat> second,
      @Nullable Outcome result) {
    static FixtureJson of(Fixture fixture) {
      return new FixtureJson(
          fixture.round(),
          fixture.board(),
          fixture.gameId(),
          new Seat(fixture.pairing().first()),
          Optional.ofNullable(fixture.pairing().second()).map(Seat::new),
          fixture.outcome());
    }
  }

  /**
   * @param players the organiser and the entrants who are players of this server, by id
   */
  static TournamentJson of(Ledger ledger, Function<String, Player> players) {
    Tournament tournament = ledger.tournament();
    Map<String, Entrant> entrants =
        ledger.entrants().stream().collect(Collectors.toMap(Entrant::id, entrant -> entrant));
    Function<Entrant, Player> player =
        entrant ->
            entrant.name() == null
                ? players.apply(entrant.id())
                : new Player(entrant.id(), entrant.name());
    List<Row> standings = new ArrayList<>();
    for (Placing placing : ledger.standings()) {
      Entrant entrant = requireNonNull(entrants.get(placing.player()));
      standings.add(
          new Row(
              placing.rank(),
              player.apply(entrant),
              entrant.state(),
              placing.score(),
              new Tiebreaks(placing.buchholz(), placing.berger())));
    }
    Plan plan = tournament.plan();
    return new TournamentJson(
        Heading.of(tournament, players.apply(tournament.organiser()), entrants.size()),
        tournament.version(),
        ledger.rounds(),
        plan.automatic(),
        plan.pauseSeconds(),
        plan.terms().firstMoveSeconds(),
        standings,
        ledger.started().stream().map(FixtureJson::of).toList(),
        ledger.draft().stream().map(FixtureJson::of).toList(),
        ledger.entrants().stream()
            .filter(entrant -> entrant.state() == Entrant.State.REMOVED)
            .map(player)
            .toList());
  }
}
