package dev.omok.load;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A figure and its baseline, measured in turns. */
final class Rounds {
  private record Round(double baseline, double figure) {}

  private final List<Round> rounds = new ArrayList<>();

  void add(double baseline, double figure) {
    rounds.add(new Round(baseline, figure));
  }

  /** The medians, and the range of the rounds' ratios. */
  @Override
  public String toString() {
    double[] ratios = sorted(round -> round.figure() / round.baseline());
    int middle = ratios.length / 2;
    return "%,.2f against %,.2f; %.2f times in the median round, and from %.2f to %.2f"
        .formatted(
            sorted(Round::figure)[middle],
            sorted(Round::baseline)[middle],
            ratios[middle],
            ratios[0],
            ratios[ratios.length - 1]);
  }

  private double[] sorted(ToDoubleFunction<Round> value) {
    return rounds.stream().mapToDouble(value).sorted().toArray();
  }
}
