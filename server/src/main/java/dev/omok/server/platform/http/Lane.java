package dev.omok.server.platform.http;

import java.time.Duration;

/**
 * The worker threads that a blocking route waits for. Together the lanes leave a good part of
 * Quarkus's 200 to moves and chores, and routes that wait long hold up only their own kind.
 */
public enum Lane {
  /** For a route that waits for nothing but the database. */
  ORDINARY(Quota.WORKERS),
  ENGINE(Quota.ENGINE_WORKERS),
  PASSWORD(Quota.PASSWORD_WORKERS),
  EXPLORER(Quota.EXPLORERS),
  IMPORT(Quota.IMPORTERS),
  PICTURE(Quota.PAINTERS),
  /** For an answer that may be large. It also waits until earlier ones have been read. */
  LARGE(Quota.BUILDERS);

  final Quota quota;

  Lane(Quota quota) {
    this.quota = quota;
  }

  /** Hashing is slow by design, and a whole class may sign in at once. An import takes seconds. */
  Duration patience() {
    return this == PASSWORD || this == IMPORT ? Duration.ofMinutes(1) : WaitingLine.PATIENCE;
  }
}
