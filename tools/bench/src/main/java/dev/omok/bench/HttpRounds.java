package dev.omok.bench;

import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Sums up the HTTP benchmark: the geometric mean of its rounds' ratios, with Student's interval.
 */
final class HttpRounds {
  private static final double CONFIDENCE = 0.95;

  private HttpRounds() {}

  /**
   * @param rounds three or more lines, each with the requests a second of /check and of the
   *     baseline
   */
  static String summary(List<String> rounds) {
    ListStatistics checks = new ListStatistics();
    ListStatistics logRatios = new ListStatistics();
    for (String round : rounds) {
      String[] rates = round.split(" ", -1);
      double check = Double.parseDouble(rates[0]);
      checks.addValue(check);
      logRatios.addValue(Math.log(check / Double.parseDouble(rates[1])));
    }
    double[] interval = logRatios.getConfidenceIntervalAt(CONFIDENCE);
    return String.format(
        Locale.ROOT,
        "/check serves %,.0f requests a second, %.2fx the baseline (95%% confidence interval: %.2fx to %.2fx; %d rounds).",
        checks.getMean(),
        Math.exp(logRatios.getMean()),
        Math.exp(interval[0]),
        Math.exp(interval[1]),
        rounds.size());
  }
}
