package dev.omok.server.push;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.CoalescingTask;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.push.outbox.Outbox;
import dev.omok.server.push.outbox.Subscription;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.jboss.logging.Logger;

/**
 * Empties the {@link Outbox}. Every node does so, and none waits for a push service on a thread, or
 * inside a write.
 */
@Singleton
final class PushSender {
  private static final Logger LOG = Logger.getLogger(PushSender.class);

  /** How late a retry can be, or a notice whose signal was lost. */
  private static final Duration LOOK_EVERY = Duration.ofSeconds(1);

  /** If the node that took a notice dies, another sends it after this long. */
  static final Duration TAKEN_FOR = PushClient.ANSWER_WITHIN.plusSeconds(5);

  /** A service that hangs holds only this many of the places, so the others are still served. */
  static final int MAX_PER_SERVICE = 32;

  private static final int MAX_UNDER_WAY = 256;

  /** With pauses that double from a second up to an hour, this is about a day of trying. */
  static final int MAX_ATTEMPTS = 36;

  private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(1);

  private final Database database;
  private final Rooms rooms;
  private final PushClient client;
  private final InstantSource wall;
  private final Executor workers;
  private final MeterRegistry metrics;
  private final CoalescingTask looks = new CoalescingTask(this::lookNow);

  /** The push service of each notice that this node is sending, by the notice's id. */
  private final Map<String, String> underWay = new ConcurrentHashMap<>();

  PushSender(
      Database database,
      Rooms rooms,
      PushClient client,
      InstantSource wall,
      ExecutorService workers,
      MeterRegistry metrics) {
    this.database = database;
    this.rooms = rooms;
    this.client = client;
    this.wall = wall;
    this.workers = workers;
    this.metrics = metrics;
  }

  void begin(@Observes StartupEvent event, Chores chores) {
    database.listen(
        signal -> {
          if (signal.topic().equals(Outbox.TOPIC)) {
            Chores.detach(look());
          }
        },
        () -> {});
    var unused = chores.every(LOOK_EVERY, this::look);
  }

  /** Starts to send what is due, as far as there is room. */
  CompletableFuture<Void> look() {
    return looks.request();
  }

  boolean isIdle() {
    return underWay.isEmpty();
  }

  private CompletableFuture<Void> lookNow() {
    long now = wall.millis();
    Map<String, Integer> load = new HashMap<>();
    underWay.values().forEach(service -> load.merge(service, 1, Integer::sum));
    List<String> full =
        load.keySet().stream()
            .filter(service -> load.getOrDefault(service, 0) >= MAX_PER_SERVICE)
            .toList();
    int room = MAX_UNDER_WAY - underWay.size();
    return database
        .scan(sql -> Outbox.due(sql, now, full, room))
        .thenCompose(
            due -> {
              List<Outbox.Due> wanted = new ArrayList<>();
              for (Outbox.Due one : due) {
                if (!underWay.containsKey(one.id())
                    && load.merge(one.service(), 1, Integer::sum) <= MAX_PER_SERVICE) {
                  wanted.add(one);
                }
              }
              return wanted.isEmpty()
                  ? completedFuture(wanted)
                  : write(
                      sql -> Outbox.take(sql, wanted, now, wall.millis() + TAKEN_FOR.toMillis()));
            })
        .thenAccept(taken -> taken.forEach(this::start));
  }

  private void start(Outbox.Due due) {
    underWay.put(due.id(), due.service());
    Chores.detach(
        completedFuture(due)
            .thenComposeAsync(this::deliver, workers)
            .whenComplete((done, failure) -> underWay.remove(due.id()))
            .thenCompose(done -> look()));
  }

  private CompletableFuture<Integer> deliver(Outbox.Due due) {
    Subscription device = due.subscription().orElse(null);
    if (device == null || device.muted().contains(due.notice().kind())) {
      return remove(due);
    }
    if (due.attempts() >= MAX_ATTEMPTS) {
      LOG.warnf("A notification could not be handed to %s, and is given up", due.service());
      return remove(due);
    }
    return word(due, device)
        .thenComposeAsync(
            notification ->
                notification.isEmpty()
                    ? remove(due)
                    : client
                        .send(device, notification.get())
                        .thenCompose(answer -> settle(due, answer)),
            workers);
  }

  /** Empty if the player is looking at the game, or it has moved on. */
  private CompletableFuture<Optional<Notification>> word(Outbox.Due due, Subscription device) {
    Wording wording = new Wording(Texts.in(device.language()), due.player(), due.notice());
    String gameId = due.notice().gameId();
    return gameId == null
        ? completedFuture(Optional.of(wording.withoutGame()))
        : rooms
            .in(gameId, room -> room.unseenBy(due.player()))
            .thenApply(view -> view.flatMap(wording::about));
  }

  private CompletableFuture<Integer> settle(Outbox.Due due, PushClient.Answer answer) {
    metrics.counter("omok.push", "outcome", answer.outcome().id()).increment();
    return switch (answer.outcome()) {
      case SENT, REFUSED -> remove(due);
      case GONE -> write(sql -> Outbox.unsubscribe(sql, due));
      case FAILED -> retry(due, answer.retryAfter());
    };
  }

  private CompletableFuture<Integer> retry(Outbox.Due due, Optional<Duration> retryAfter) {
    long pauseMs = Math.min(1000L << due.attempts(), LONGEST_PAUSE.toMillis());
    if (retryAfter.isEmpty()) {
      return write(sql -> Outbox.putOff(sql, due, wall.millis() + pauseMs));
    }
    long askedMs = Math.min(retryAfter.get().toMillis(), LONGEST_RETRY_AFTER.toMillis());
    return write(sql -> Outbox.hold(sql, due, wall.millis() + Math.max(askedMs, pauseMs)));
  }

  private CompletableFuture<Integer> remove(Outbox.Due due) {
    return write(sql -> Outbox.remove(sql, due));
  }

  private <T> CompletableFuture<T> write(Sql.Work<T> work) {
    return database.write(Outbox.KEYS, work);
  }
}
