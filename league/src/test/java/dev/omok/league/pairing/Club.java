package dev.omok.league.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Players who come, go and play at random. */
final class Club {
  final List<String> field = new ArrayList<>();
  final List<String> present = new ArrayList<>();
  final List<Encounter> encounters = new ArrayList<>();
  private final Random random;

  Club(int players, long seed) {
    random = new Random(seed);
    IntStream.range(0, players).forEach(i -> enter());
  }

  History history() {
    return new History(encounters);
  }

  /** Plays a round, which must seat everyone present once and repeat no game. */
  void play(List<Pairing> round) {
    assertThat(round.stream().flatMap(pairing -> pairing.players().stream()).sorted())
        .isEqualTo(present.stream().sorted().toList());
    Set<Set<String>> met =
        encounters.stream()
            .map(past -> Set.copyOf(past.pairing().players()))
            .collect(Collectors.toSet());
    for (Pairing pairing : round) {
      assertThat(pairing.isBye() || !met.contains(Set.copyOf(pairing.players())))
          .as("%s is new", pairing)
          .isTrue();
      double score = random.nextInt(3) / 2.0;
      encounters.add(
          pairing.isBye()
              ? Encounter.bye(pairing.first())
              : new Encounter(pairing, score, 1 - score));
    }
  }

  /** Someone may leave, return or enter late. */
  void shuffle(int mostPlayers) {
    String someone = field.get(random.nextInt(field.size()));
    int roll = random.nextInt(6);
    if (roll < 2 && !present.remove(someone)) {
      present.add(someone);
    } else if (roll == 2 && field.size() < mostPlayers) {
      enter();
    }
  }

  private void enter() {
    String player = "p" + field.size();
    field.add(player);
    present.add(player);
  }
}
