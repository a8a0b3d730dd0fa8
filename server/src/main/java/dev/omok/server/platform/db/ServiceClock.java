package dev.omok.server.platform.db;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * The time that games run on. It stands still while no server can write to the database, so an
 * outage is charged to nobody and no game needs mending after one.
 *
 * <p>Every node records a beat twice a second. Whoever finds a gap in the beats adds it to a sum
 * that all nodes subtract from the wall clock. After a restart the clock is held until a little
 * after the server first answers, so that players are not charged for the time that their pages
 * take to find the server again.
 */
@Singleton
public final class ServiceClock {
  public static final Duration BEAT = Duration.ofMillis(500);

  /** A shorter gap is only a busy moment. */
  static final long OUTAGE_MS = 2000;

  private record Beat(long wallTime, long pausedMs, long heldUntil) {
    long readingAt(long time) {
      return Math.max(time, heldUntil) - pausedMs;
    }

    /** The first beat after an outage, which reads as this one did until the hold has passed. */
    Beat resumed(long time, long holdMs) {
      long until = Math.max(time + holdMs, time + heldUntil - wallTime);
      return new Beat(time, until - readingAt(wallTime), until);
    }
  }

  private final Database database;
  private final InstantSource wall;
  private final Duration restartGrace;
  private volatile @Nullable Beat last;
  private volatile boolean answering;

  /** Whether the hold after this node's restart has yet to begin counting down. */
  private volatile boolean holding;

  private CompletableFuture<Long> beating = completedFuture(0L);

  public ServiceClock(
      Database database,
      InstantSource wall,
      @ConfigProperty(name = "omok.restart-grace") Duration restartGrace) {
    this.database = database;
    this.wall = wall;
    this.restartGrace = restartGrace;
  }

  /** The time to decide by. After a gap, it waits until the gap has been accounted for. */
  public CompletableFuture<Long> now() {
    return isCurrent() ? completedFuture(reading()) : beat();
  }

  /** The time to show. During an outage it is the time of the last beat. */
  public long reading() {
    Beat beat = last;
    if (beat == null) {
      throw new StoreException("The service clock has not started");
    }
    long time = wall.millis();
    return beat.readingAt(time - beat.wallTime() > OUTAGE_MS ? beat.wallTime() : time);
  }

  /** How far the wall clock is ahead: add it to a coming time on this clock to get its date. */
  public long pausedMs() {
    Beat beat = last;
    return beat == null ? 0 : beat.pausedMs();
  }

  /** The same, as it is stored. */
  public static long pausedMs(Sql sql) throws SQLException {
    return sql.first("select paused_ms from service_clock", row -> row.getLong(1)).orElseThrow();
  }

  /** How much longer the clock is held after a restart; 0 once it runs. */
  public long heldForMs() {
    Beat beat = last;
    return beat == null ? 0 : Math.max(0, beat.heldUntil() - wall.millis());
  }

  /** Notes that the server takes requests now, which starts the countdown of its hold. */
  public void serverAnswers() {
    answering = true;
  }

  /** Whether a beat was recorded just now. */
  public boolean isCurrent() {
    Beat beat = last;
    return beat != null && wall.millis() - beat.wallTime() <= OUTAGE_MS;
  }

  /** Records a beat, unless one is under way, and gives the time after it. */
  public synchronized CompletableFuture<Long> beat() {
    if (beating.isDone()) {
      boolean answered = answering;
      beating =
          database
              .write(List.of("service clock"), this::record)
              .thenApply(
                  beat -> {
                    holding = !answered && (last == null ? beginsHold(beat) : holding);
                    last = beat;
                    return reading();
                  });
    }
    return beating;
  }

  private Beat record(Sql sql) throws SQLException {
    long time = wall.millis();
    Beat stored =
        sql.first(
                "select coalesce(beat_at, ?), paused_ms, held_until from service_clock",
                row -> new Beat(row.getLong(1), row.getLong(2), row.getLong(3)),
                time)
            .orElseThrow();
    long gap = time - stored.wallTime();
    Beat next =
        holding || gap > longestOrdinaryGap()
            ? stored.resumed(time, holding || last == null ? restartGrace.toMillis() : 0)
            : new Beat(time, stored.pausedMs(), stored.heldUntil());
    sql.update(
        "update service_clock set beat_at = ?, paused_ms = ?, held_until = ?",
        Math.max(time, stored.wallTime()),
        next.pausedMs(),
        next.heldUntil());
    return next;
  }

  private boolean beginsHold(Beat beat) {
    return !restartGrace.isZero() && beat.heldUntil() - beat.wallTime() >= restartGrace.toMillis();
  }

  /** A node that is starting knows that it was down; only another node can have filled the gap. */
  private long longestOrdinaryGap() {
    if (last != null) {
      return OUTAGE_MS;
    }
    return database.isShared() ? 2 * BEAT.toMillis() : 0;
  }
}
