package dev.omok.server.tournament;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.player.Player;
import dev.omok.server.tournament.TournamentJson.FixtureJson;
import dev.omok.server.tournament.TournamentJson.PairingEdit;
import dev.omok.server.tournament.TournamentJson.StandingsRow;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * How a tournament differs from an earlier version. A list that is the same is null or empty.
 *
 * @param rows those of the standings that are new, or changed in more than their figures
 * @param figures for each other row that changed: its number, rank, score, Buchholz and Berger. One
 *     result moves hundreds of tie-breaks, so these are kept short
 * @param left the numbers of the rows that are gone
 * @param pairings those that are new or have a new result
 */
@RegisterForReflection
record TournamentChanges(
    @JsonUnwrapped TournamentJson.TournamentHeading heading,
    @JsonUnwrapped TournamentJson.TournamentDetails details,
    List<StandingsRow> rows,
    List<List<Number>> figures,
    List<Integer> left,
    List<FixtureJson> pairings,
    Optional<List<FixtureJson>> next,
    Optional<List<PairingEdit>> edits,
    List<Player> removed) {
  private record Identity(
      int number,
      Player player,
      Optional<Integer> rating,
      Entrant.Participation state,
      int departure,
      boolean annulled) {
    static Identity of(StandingsRow row) {
      return new Identity(
          row.number(),
          row.player(),
          Optional.ofNullable(row.rating()),
          row.state(),
          row.departure(),
          row.annulled());
    }
  }

  static TournamentChanges between(TournamentJson before, TournamentJson after) {
    List<StandingsRow> rows = added(before.standings(), after.standings(), Identity::of);
    List<StandingsRow> moved = added(before.standings(), after.standings(), row -> row);
    Set<StandingsRow> whole = Set.copyOf(rows);
    return new TournamentChanges(
        after.heading(),
        after.details(),
        rows,
        moved.stream().filter(row -> !whole.contains(row)).map(TournamentChanges::figures).toList(),
        added(after.standings(), before.standings(), StandingsRow::number).stream()
            .map(StandingsRow::number)
            .toList(),
        added(before.pairings(), after.pairings(), pairing -> pairing),
        Optional.of(after.next()).filter(next -> !next.equals(before.next())),
        Optional.of(after.edits()).filter(edits -> !edits.equals(before.edits())),
        after.removed());
  }

  private static <T> List<T> added(List<T> before, List<T> after, Function<T, ?> key) {
    Set<Object> known = new HashSet<>();
    before.forEach(item -> known.add(key.apply(item)));
    return after.stream().filter(item -> !known.contains(key.apply(item))).toList();
  }

  private static List<Number> figures(StandingsRow row) {
    return List.of(
        row.number(),
        row.rank(),
        row.score(),
        row.tiebreaks().buchholz(),
        row.tiebreaks().berger());
  }
}
