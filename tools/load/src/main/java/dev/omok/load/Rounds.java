package dev.omok.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** A figure and its baseline, measured in turns. */
final class Rounds {
  private static final int FEWEST_FOR_AN_INTERVAL = 6;

  private record Round(double baseline, double figure) {}

  private final List<Round> rounds = new ArrayList<>();

  void add(double baseline, double figure) {
    rounds.add(new Round(baseline, figure));
  }

  /** The medians, and where the true median ratio lies with 95% confidence. */
  @Override
  public String toString() {
    double[] ratios = sorted(round -> round.figure() / round.baseline());
    int middle = ratios.length / 2;
    int trimmed = outliers(ratios.length);
    return String.format(
        Locale.ROOT,
        "%,.2f against %,.2f; %.2f times in the median round (%s %.2f to %.2f)",
        sorted(Round::figure)[middle],
        sorted(Round::baseline)[middle],
        ratios[middle],
        ratios.length < FEWEST_FOR_AN_INTERVAL ? "range" : "95% interval",
        ratios[trimmed],
        ratios[ratios.length - 1 - trimmed]);
  }

  /** By the sign test, how many rounds at each end lie outside the interval. */
  private static int outliers(int rounds) {
    double exactly = Math.pow(0.5, rounds);
    double atMost = exactly;
    int count = 0;
    for (; ; count++) {
      exactly *= (double) (rounds - count) / (count + 1);
      atMost += exactly;
      if (atMost > 0.025) {
        return count;
      }
    }
  }

  private double[] sorted(ToDoubleFunction<Round> value) {
    return rounds.stream().mapToDouble(value).sorted().toArray();
  }
}
