package dev.omok.server.solve;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * A search's clock, in nanoseconds from its creation. Once the search has had a fair turn and a
 * computer's move is waiting for the thread, or as soon as its caller has gone, it jumps past any
 * deadline and stays there.
 */
final class YieldingClock implements LongSupplier {
  /** Enough for most wins, and short enough not to be felt in a game. */
  private static final long FAIR_TURN = Duration.ofMillis(250).toNanos();

  private static final long PAST_ANY_DEADLINE = Duration.ofDays(1).toNanos();

  private final LongSupplier nanoClock;
  private final BooleanSupplier threadIsWanted;
  private final BooleanSupplier callerHasGone;
  private final long start;
  private boolean yielded;

  YieldingClock(
      LongSupplier nanoClock, BooleanSupplier threadIsWanted, BooleanSupplier callerHasGone) {
    this.callerHasGone = callerHasGone;
    this.nanoClock = nanoClock;
    this.threadIsWanted = threadIsWanted;
    this.start = nanoClock.getAsLong();
  }

  @Override
  public long getAsLong() {
    long elapsed = nanoClock.getAsLong() - start;
    yielded |=
        callerHasGone.getAsBoolean() || (elapsed > FAIR_TURN && threadIsWanted.getAsBoolean());
    return yielded ? PAST_ANY_DEADLINE : elapsed;
  }
}
