package dev.omok.league.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Players who come, go and play at random. They are p0, p1 and so on, by falling rating. */
final class Club {
  private static final List<PairingResult> PLAYED =
      List.of(PairingResult.FIRST, PairingResult.FIRST, PairingResult.SECOND, PairingResult.DRAW);
  private static final List<PairingResult> FORFEITS =
      List.of(
          PairingResult.FIRST_BY_FORFEIT, PairingResult.SECOND_BY_FORFEIT, PairingResult.NEITHER);

  final List<String> field = new ArrayList<>();
  final List<String> present = new ArrayList<>();
  final List<Encounter> encounters = new ArrayList<>();
  int rounds;

  private final Random random;

  Club(int players, long seed) {
    random = new Random(seed);
    IntStream.range(0, players).forEach(i -> enter());
  }

  Crosstable table() {
    return new Crosstable(
        IntStream.range(0, field.size())
            .mapToObj(
                i ->
                    new Participant(field.get(i), 3000 - i, present.contains(field.get(i)) ? 0 : 1))
            .toList(),
        rounds,
        encounters);
  }

  Optional<List<Pairing>> next(PairingSystem system) {
    return NextRound.of(system, table(), List.of())
        .map(round -> round.stream().map(Encounter::pairing).toList());
  }

  void play(List<Pairing> round) {
    play(round, pairing -> any(PLAYED));
  }

  void playWithNoShows(List<Pairing> round) {
    play(round, pairing -> any(random.nextInt(8) == 0 ? FORFEITS : PLAYED));
  }

  /** Plays a round, which must seat everyone present once. */
  void play(List<Pairing> round, Function<Pairing, PairingResult> result) {
    assertThat(round.stream().flatMap(pairing -> pairing.players().stream()).sorted().toList())
        .isEqualTo(present.stream().sorted().toList());
    rounds++;
    for (Pairing pairing : round) {
      encounters.add(
          new Encounter(
              rounds, pairing, pairing.isBye() ? PairingResult.BYE : result.apply(pairing)));
    }
  }

  /** Someone may leave, return or enter late. */
  void shuffle(int mostPlayers) {
    String someone = any(field);
    int roll = random.nextInt(6);
    if (roll < 2 && !present.remove(someone)) {
      present.add(someone);
    } else if (roll == 2 && field.size() < mostPlayers) {
      enter();
    }
  }

  String enter() {
    String player = "p" + field.size();
    field.add(player);
    present.add(player);
    return player;
  }

  /** A player's seats in the games that they played, such as "FSSF". */
  String seats(String player) {
    StringBuilder seats = new StringBuilder();
    for (Encounter game : encounters) {
      if (game.isPlayed() && game.pairing().players().contains(player)) {
        seats.append(game.pairing().first().equals(player) ? 'F' : 'S');
      }
    }
    return seats.toString();
  }

  private <T> T any(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
