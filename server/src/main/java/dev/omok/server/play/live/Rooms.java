package dev.omok.server.play.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Named;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.PresenceStore;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The games that this node has in memory. A room is read from the store when it is first needed.
 */
@Singleton
public final class Rooms {
  /** Longer than the wait for a claim, since only a room knows how long a player has been gone. */
  static final Duration KEEP_IDLE = Duration.ofMinutes(2);

  /** A game is in memory this long before its deadline, so that its flag falls on time. */
  static final Duration WAKE_AHEAD = Duration.ofSeconds(5);

  private static final int MAX_WOKEN_AT_ONCE = 10_000;

  /** A room and its users. Its counts change only inside the map's {@code compute}. */
  private static final class Entry {
    final CompletableFuture<Room> room = new CompletableFuture<>();
    final AtomicInteger visits = new AtomicInteger();
    volatile long lastUsed;
  }

  /** Keeps a room in memory until it is closed. */
  public final class Visit implements AutoCloseable {
    private final String id;
    private final Entry entry;

    private Visit(String id, Entry entry) {
      this.id = id;
      this.entry = entry;
    }

    public CompletableFuture<Room> room() {
      return entry.room;
    }

    @Override
    public void close() {
      entries.computeIfPresent(
          id, (key, current) -> current == entry ? count(current, -1) : current);
    }
  }

  private final Map<String, Entry> entries = new ConcurrentHashMap<>();
  private final DueRooms due = new DueRooms();
  private final Room.Services services;
  private final InstantSource wall;

  Rooms(
      Database database,
      GameStore store,
      ChatStore chat,
      PresenceStore presence,
      ServiceClock clock,
      ComputerPlayer computer,
      InstantSource wall) {
    this.services =
        new Room.Services(store, chat, presence, clock, computer, due, database.isShared());
    this.wall = wall;
  }

  public Visit visit(String id) {
    Entry fresh = new Entry();
    Entry entry = entries.compute(id, (key, known) -> count(known == null ? fresh : known, 1));
    if (entry == fresh) {
      load(id, entry);
    }
    return new Visit(id, entry);
  }

  /** Does one thing in a room. The visit ends with it, even if the caller cancels the result. */
  public <T> CompletableFuture<T> in(String id, Function<Room, CompletableFuture<T>> step) {
    Visit visit = visit(id);
    return visit.room().thenCompose(step).whenComplete((result, failure) -> visit.close()).copy();
  }

  void heard(Signal signal) {
    if (signal.topic().equals(PlayerStore.RENAMED)) {
      forEach(room -> room.renamed(signal.id()));
    }
    if (signal.topic().equals(ChatStore.ERASED_BY)) {
      forEach(room -> room.forget(line -> line.player().id().equals(signal.id())));
    }
    if (signal.topic().equals(ChatStore.ERASED_UP_TO)) {
      ifPresent(signal.id(), room -> room.forget(line -> line.id() <= signal.version()));
    }
    Named.find(GamePart.class, signal.topic())
        .ifPresent(
            part ->
                ifPresent(
                    signal.id(),
                    room -> {
                      if (part != GamePart.EVENTS || signal.version() > room.game().version()) {
                        room.changed(Set.of(part));
                      }
                    }));
  }

  void changed(List<String> ids, GamePart part) {
    ids.forEach(id -> ifPresent(id, room -> room.changed(Set.of(part))));
  }

  void forEach(Consumer<Room> action) {
    entries.keySet().forEach(id -> ifPresent(id, action));
  }

  /** Lets time act on the rooms. */
  void tick(long now) {
    if (due.renew(now)) {
      tickAll(now);
    } else {
      due.take().forEach(id -> ifPresent(id, room -> room.tick(now)));
    }
  }

  /** Lets time act on every room, and drops those that nobody needs. */
  private void tickAll(long now) {
    long wallTime = wall.millis();
    entries.forEach(
        (id, entry) -> {
          Room room = loaded(entry);
          if (room != null) {
            room.tick(now);
            if (isUnneeded(entry, room, now, wallTime)) {
              entries.computeIfPresent(
                  id,
                  (key, current) -> current == entry && entry.visits.get() == 0 ? null : current);
            }
          }
        });
  }

  /** Brings in the stored games whose deadline is near, whether or not anyone is looking. */
  CompletableFuture<Void> wakeStoredGames(long now) {
    return services
        .store()
        .wakingBy(now + WAKE_AHEAD.toMillis(), MAX_WOKEN_AT_ONCE)
        .thenCompose(
            ids ->
                CompletableFuture.allOf(
                    ids.stream()
                        .map(id -> in(id, CompletableFuture::completedFuture))
                        .toArray(CompletableFuture[]::new)));
  }

  long count(Status status) {
    return entries.values().stream()
        .map(Rooms::loaded)
        .filter(room -> room != null && room.game().status() == status)
        .count();
  }

  private static boolean isUnneeded(Entry entry, Room room, long now, long wallTime) {
    return entry.visits.get() == 0
        && !room.wakesBy(now + WAKE_AHEAD.toMillis())
        && (room.game().status() == Status.OVER
            || wallTime - entry.lastUsed >= KEEP_IDLE.toMillis());
  }

  private void load(String id, Entry entry) {
    due.note(id, Long.MIN_VALUE);
    CompletableFuture<Optional<GameStore.Stored>> stored =
        GameIds.isWellFormed(id) ? services.store().load(id) : completedFuture(Optional.empty());
    Chores.detach(
        stored
            .thenApply(found -> new Room(id, found.orElseThrow(GameIds::unknown), services))
            .handle(
                (room, failure) -> {
                  if (failure == null) {
                    return entry.room.complete(room);
                  }
                  entries.remove(id, entry);
                  return entry.room.completeExceptionally(failure);
                }));
  }

  /**
   * A room that is still loading gets the action afterwards, since its read may predate the news.
   */
  private void ifPresent(String id, Consumer<Room> action) {
    Entry entry = entries.get(id);
    if (entry != null) {
      Chores.detach(
          entry
              .room
              .handle((room, failure) -> Optional.ofNullable(room))
              .thenAccept(room -> room.ifPresent(action)));
    }
  }

  private Entry count(Entry entry, int visits) {
    entry.visits.addAndGet(visits);
    entry.lastUsed = wall.millis();
    return entry;
  }

  private static @Nullable Room loaded(Entry entry) {
    return entry.room.isCompletedExceptionally() ? null : entry.room.getNow(null);
  }
}
