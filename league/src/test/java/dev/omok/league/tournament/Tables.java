package dev.omok.league.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Crosstables as text. */
final class Tables {
  private static final Map<String, PairingResult> RESULTS =
      Map.of(
          "1-0", PairingResult.FIRST,
          "0-1", PairingResult.SECOND,
          "=", PairingResult.DRAW,
          "+-", PairingResult.FIRST_BY_FORFEIT,
          "-+", PairingResult.SECOND_BY_FORFEIT,
          "--", PairingResult.NEITHER,
          "bye", PairingResult.BYE,
          "half", PairingResult.HALF_BYE,
          "off", PairingResult.ROUND_OFF);

  private Tables() {}

  /**
   * @param players by falling rating; one in brackets has left, the later the more it has
   * @param rounds such as "ann 1-0 bo, cy bye"
   */
  static Crosstable table(String players, String... rounds) {
    List<Participant> field = new ArrayList<>();
    for (String name : players.split(" ", -1)) {
      field.add(
          new Participant(
              name.replaceAll("[()]", ""), 2000 - field.size(), name.lastIndexOf('(') + 1));
    }
    List<Encounter> all = new ArrayList<>();
    for (int round = 1; round <= rounds.length; round++) {
      all.addAll(round(round, rounds[round - 1]));
    }
    return new Crosstable(field, rounds.length, all);
  }

  /** A game without a result is "ann v bo". */
  static List<Encounter> round(int number, String text) {
    return Stream.of(text.split(", ", -1))
        .map(each -> each.split(" ", -1))
        .map(
            words ->
                new Encounter(
                    number,
                    new Pairing(words[0], words.length > 2 ? words[2] : null),
                    RESULTS.get(words[1])))
        .toList();
  }

  /** Rows such as "1 ann 2.0 3.5 3.5": rank, player, score, Buchholz and Berger. */
  static List<String> rows(List<Placing> standings) {
    return standings.stream()
        .map(
            row ->
                row.rank()
                    + " "
                    + row.player()
                    + " "
                    + row.score()
                    + " "
                    + row.buchholz()
                    + " "
                    + row.berger())
        .toList();
  }
}
