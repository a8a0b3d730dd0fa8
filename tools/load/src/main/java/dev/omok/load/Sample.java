package dev.omok.load;

import java.time.Duration;
import java.util.Locale;
import org.HdrHistogram.Histogram;

/** What happened in one measured stretch of time. */
record Sample(Histogram micros, Duration time, Duration cpu) {
  double perSecond() {
    return micros.getTotalCount() * 1e9 / time.toNanos();
  }

  double percentileMs(double percentile) {
    return micros.getValueAtPercentile(percentile) / 1000.0;
  }

  double cpuMicrosPerMove() {
    return cpu.toNanos() / 1000.0 / micros.getTotalCount();
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%,8.0f/s   p50 %7.2f   p90 %7.2f   p99 %7.2f   p99.9 %7.2f   max %7.2f ms",
        perSecond(),
        percentileMs(50),
        percentileMs(90),
        percentileMs(99),
        percentileMs(99.9),
        percentileMs(100));
  }
}
