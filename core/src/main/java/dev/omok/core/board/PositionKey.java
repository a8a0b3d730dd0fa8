package dev.omok.core.board;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position's Zobrist hash in each {@link Orientation}. It depends on the stones, the side to move
 * and the board's size, and not on the order of the moves. It is immutable.
 */
public final class PositionKey {
  private static final List<Orientation> ORIENTATIONS = List.of(Orientation.values());

  private final int size;
  private final long[] hashes;

  private PositionKey(int size, long[] hashes) {
    this.size = size;
    this.hashes = hashes;
  }

  /**
   * The empty board, with Black to move.
   *
   * @param kind keeps positions apart that must not meet, such as those of two rules
   */
  public static PositionKey empty(int size, int kind) {
    long[] hashes = new long[ORIENTATIONS.size()];
    Arrays.fill(hashes, mix(-1L - size - ((long) kind << Integer.SIZE)));
    return new PositionKey(size, hashes);
  }

  /** After a stone, or for null a pass. */
  public PositionKey after(Color color, @Nullable Point point) {
    long[] next = hashes.clone();
    for (Orientation orientation : ORIENTATIONS) {
      Point at = point == null ? null : orientation.apply(point, size);
      long stone = at == null ? 0 : mix(2L * (at.row() * size + at.col()) + color.ordinal());
      next[orientation.ordinal()] ^= stone ^ mix(0);
    }
    return new PositionKey(size, next);
  }

  /** The hash of the position once it has been turned this way. */
  public long hash(Orientation orientation) {
    return hashes[orientation.ordinal()];
  }

  /** The least of the hashes, which is the same however the position lies. */
  public long canonical() {
    long least = hashes[0];
    for (long hash : hashes) {
      least = Math.min(least, hash);
    }
    return least;
  }

  /** The ways to turn this position into the one with that hash. A symmetric one has several. */
  public List<Orientation> waysTo(long hash) {
    return ORIENTATIONS.stream().filter(way -> hash(way) == hash).toList();
  }

  /** SplitMix64's output function, in place of a table of random numbers. */
  private static long mix(long seed) {
    long bits = (seed + 1) * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return bits ^ (bits >>> 31);
  }
}
