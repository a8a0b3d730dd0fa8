package dev.omok.server.platform.http;

import static dev.omok.server.platform.http.RouteLimits.MIB;

import dev.omok.core.board.Named;

/** What requests under way may hold of a node, together and from one address. */
public enum Quota implements Named {
  /** Bytes. They are counted apart from large bodies, so that uploads cannot keep a move out. */
  SMALL_BODIES(16 * MIB, MIB),
  /** Bytes. An address's share holds the largest file and several ordinary ones. */
  LARGE_BODIES(32 * MIB, 10 * MIB),
  /** Bytes of whole answers that their clients have not read yet. Small ones are not counted. */
  ANSWERS(32 * MIB, 12 * MIB),
  /** Bytes on disk of a batch's unread answers. An address's share holds two million verdicts. */
  BACKLOGS(1024 * MIB, 256 * MIB),
  /** Each streamed answer keeps a thread for as long as its client takes. */
  STREAMS(32, 8),
  /** Threads, for each {@link Lane}. */
  WORKERS(64, 32),
  ENGINE_WORKERS(24, 12),
  PASSWORD_WORKERS(24, 12),
  /** Each may be building an index of some 10 MB. */
  EXPLORERS(3, 2),
  /** One, so that imports take at most one core and leave the writer mostly to moves. */
  IMPORTERS(1, 1),
  /** {@link Quotas} lowers this to a quarter of the cores, so that the rest are left for moves. */
  PAINTERS(4, 2),
  /** {@link Quotas} lowers this to what the heap and the cores allow. */
  BUILDERS(16, 16);

  final long total;
  public final long perAddress;

  Quota(long total, long perAddress) {
    this.total = total;
    this.perAddress = perAddress;
  }

  /** Whether there is a {@link WaitingLine} for it. */
  boolean isWaitedFor() {
    return this != SMALL_BODIES && this != LARGE_BODIES && this != BACKLOGS;
  }
}
