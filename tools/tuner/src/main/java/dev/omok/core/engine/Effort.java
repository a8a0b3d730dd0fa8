package dev.omok.core.engine;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.function.LongSupplier;
import picocli.CommandLine.Option;

/** The options that say how long a player thinks. */
final class Effort {
  /** This thread's processor time, which other work on the machine does not use up. */
  static final LongSupplier PROCESSOR_CLOCK =
      ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;

  @Option(names = "--nodes", description = "Positions searched for each move.")
  long nodes = 100_000;

  @Option(names = "--millis", description = "Processor time for each move, in place of --nodes.")
  long millis;

  Budget budget() {
    return millis == 0
        ? Budget.ofNodes(nodes)
        : Budget.of(Duration.ofMillis(millis), PROCESSOR_CLOCK);
  }
}
