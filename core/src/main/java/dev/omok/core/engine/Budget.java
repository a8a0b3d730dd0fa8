package dev.omok.core.engine;

import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** How long to think: until a deadline on the caller's clock, or for a number of positions. */
public final class Budget {
  /** For work that has a limit of its own, as a level's move or a review's step has. */
  public static final Budget UNLIMITED = ofNodes(Long.MAX_VALUE);

  private final LongSupplier nanoClock;
  private final long start;
  private final long nanos;
  private final long nodes;
  private final int depth;

  private Budget(LongSupplier nanoClock, long start, long nanos, long nodes, int depth) {
    this.nanoClock = nanoClock;
    this.start = start;
    this.nanos = nanos;
    this.nodes = nodes;
    this.depth = depth;
  }

  /** This much time from now, on a clock such as {@code System::nanoTime}. */
  public static Budget of(Duration time, LongSupplier nanoClock) {
    return new Budget(
        nanoClock,
        nanoClock.getAsLong(),
        time.toNanos(),
        Long.MAX_VALUE,
        TranspositionTable.MAX_DEPTH);
  }

  /** This many positions, however long they take. The result is the same on every machine. */
  public static Budget ofNodes(long nodes) {
    return new Budget(() -> 0, 0, Long.MAX_VALUE, nodes, TranspositionTable.MAX_DEPTH);
  }

  /** The same, but spent as soon as {@code stopped} is true, which the thinking thread asks. */
  public Budget until(BooleanSupplier stopped) {
    return new Budget(
        () -> stopped.getAsBoolean() ? start + nanos : nanoClock.getAsLong(),
        start,
        nanos,
        nodes,
        depth);
  }

  /** The same deadline, and at most this many positions. */
  public Budget capped(long maxNodes) {
    return new Budget(nanoClock, start, nanos, Math.min(nodes, maxNodes), depth);
  }

  /** The same deadline, for any number of positions. */
  Budget uncapped() {
    return new Budget(nanoClock, start, nanos, Long.MAX_VALUE, depth);
  }

  /** The same, and no search deeper than this many moves. */
  Budget toDepth(int moves) {
    return new Budget(nanoClock, start, nanos, nodes, Math.min(depth, moves * Pruning.MOVE));
  }

  int depth() {
    return depth;
  }

  long nodes() {
    return nodes;
  }

  /** The share of the time that has gone; 1 or more at the deadline. */
  double timeUsed() {
    return nanos <= 0 ? 1 : (double) (nanoClock.getAsLong() - start) / nanos;
  }
}
