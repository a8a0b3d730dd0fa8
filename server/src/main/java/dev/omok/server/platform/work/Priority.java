package dev.omok.server.platform.work;

import java.util.concurrent.TimeUnit;

/**
 * The kinds of the engine's work, in the order in which they are served. Each has an allowance of
 * time in a round, so that none can shut out those below it.
 */
public enum Priority {
  MOVE(2000),
  PUZZLE(400),
  ANALYSIS(40),
  REVIEW(20),
  SOLVE(20);

  final long allowanceNanos;

  Priority(long allowanceMs) {
    allowanceNanos = TimeUnit.MILLISECONDS.toNanos(allowanceMs);
  }
}
