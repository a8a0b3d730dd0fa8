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
  private static final class Slot {
    final CompletableFuture<Room> room = new CompletableFuture<>();
    final AtomicInteger visits = new AtomicInteger();
    volatile long lastUsed;
  }

  /** Keeps a room in memory until it is closed. */
  public final class Visit implements AutoCloseable {
    private final String id;
    private final Slot slot;

    private Visit(String id, Slot slot) {
      this.id = id;
      this.slot = slot;
    }

    public CompletableFuture<Room> room() {
      return slot.room;
    }

    @Override
    public void close() {
      slots.computeIfPresent(id, (key, current) -> current == slot ? count(current, -1) : current);
    }
  }

  private final Map<String, Slot> slots = new ConcurrentHashMap<>();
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
    Slot fresh = new Slot();
    Slot slot = slots.compute(id, (key, known) -> count(known == null ? fresh : known, 1));
    if (slot == fresh) {
      load(id, slot);
    }
    return new Visit(id, slot);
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
    slots.keySet().forEach(id -> ifPresent(id, action));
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
    slots.forEach(
        (id, slot) -> {
          Room room = loaded(slot);
          if (room != null) {
            room.tick(now);
            if (isUnneeded(slot, room, now, wallTime)) {
              slots.computeIfPresent(
                  id, (key, current) -> current == slot && slot.visits.get() == 0 ? null : current);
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
    return slots.values().stream()
        .map(Rooms::loaded)
        .filter(room -> room != null && room.game().status() == status)
        .count();
  }

  private static boolean isUnneeded(Slot slot, Room room, long now, long wallTime) {
    return slot.visits.get() == 0
        && !room.wakesBy(now + WAKE_AHEAD.toMillis())
        && (room.game().status() == Status.OVER
            || wallTime - slot.lastUsed >= KEEP_IDLE.toMillis());
  }

  private void load(String id, Slot slot) {
    due.note(id, Long.MIN_VALUE);
    CompletableFuture<Optional<GameStore.Stored>> stored =
        GameIds.isWellFormed(id) ? services.store().load(id) : completedFuture(Optional.empty());
    Chores.detach(
        stored
            .thenApply(found -> new Room(id, found.orElseThrow(GameIds::unknown), services))
            .handle(
                (room, failure) -> {
                  if (failure == null) {
                    return slot.room.complete(room);
                  }
                  slots.remove(id, slot);
                  return slot.room.completeExceptionally(failure);
                }));
  }

  /**
   * A room that is still loading gets the action afterwards, since its read may predate the news.
   */
  private void ifPresent(String id, Consumer<Room> action) {
    Slot slot = slots.get(id);
    if (slot != null) {
      Chores.detach(
          slot.room
              .handle((room, failure) -> Optional.ofNullable(room))
              .thenAccept(room -> room.ifPresent(action)));
    }
  }

  private Slot count(Slot slot, int visits) {
    slot.visits.addAndGet(visits);
    slot.lastUsed = wall.millis();
    return slot;
  }

  private static @Nullable Room loaded(Slot slot) {
    return slot.room.isCompletedExceptionally() ? null : slot.room.getNow(null);
  }
}
