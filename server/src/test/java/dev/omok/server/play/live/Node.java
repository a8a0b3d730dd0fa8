package dev.omok.server.play.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.work.EnginePool;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.PresenceStore;
import dev.omok.server.player.Player;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A node's rooms and upkeep without Quarkus, on a clock that the test moves. */
final class Node implements AutoCloseable {
  final Database database;
  final GameStore store;
  final ChatStore chat;
  final ServiceClock clock;
  final Rooms rooms;
  private final ManualClock wall;
  private final GameTimers timers;

  Node(Migrated schema, ManualClock wall) {
    this.wall = wall;
    database = schema.open(wall);
    database
        .write(
            sql ->
                sql.update(
                    "insert into players (id, name) values ('black', 'black'), ('white', 'white'), ('host', 'Host') on conflict do nothing"))
        .join();
    store = new GameStore(database, wall, List.of());
    chat = new ChatStore(database, wall);
    clock = new ServiceClock(database, wall, Duration.ZERO);
    PresenceStore presence = new PresenceStore(database, wall);
    rooms =
        new Rooms(
            database, store, chat, presence, clock, new ComputerPlayer(new EnginePool()), wall);
    timers = new GameTimers(database, store, rooms, clock, presence, new SimpleMeterRegistry());
    timers.beat().join();
  }

  /** Lets time pass with the node running. */
  void runs(Duration time) {
    for (long left = time.toMillis(); left > 0; left -= 2000) {
      wall.advance(Duration.ofMillis(Math.min(left, 2000)));
      catchUp();
    }
  }

  /** Does what the time calls for. */
  void catchUp() {
    timers.beat().join();
    timers.sweep().join();
    timers.tick().join();
  }

  /** Lets days pass in one step, as if the nodes had been running. Each must then catch up. */
  void skips(Duration time) {
    database
        .write(sql -> sql.update("update service_clock set beat_at = beat_at + ?", time.toMillis()))
        .join();
    wall.advance(time);
  }

  void start(String id, String black, String white, TimeControl time) {
    store
        .create(
            id,
            false,
            Game.between(
                black,
                white,
                new Settings(Rule.STANDARD, 15, Opening.FREE, time),
                Terms.CASUAL,
                clock.reading()))
        .join();
  }

  Decision act(String id, String player, Action action) {
    return rooms.in(id, room -> room.act(new Player(player, player), action)).join().decision();
  }

  Game game(String id) {
    return rooms.in(id, Room::look).join().game();
  }

  /** The stored events, read without bringing the game into memory. */
  List<Event> stored(String id) {
    return store.load(id).join().orElseThrow().update().events();
  }

  /** Connects a socket, and gives what it hears. */
  List<String> connect(String id, String player) {
    List<String> heard = new CopyOnWriteArrayList<>();
    Listener listener = new Listener(bytes -> heard.add(new String(bytes, UTF_8)));
    rooms
        .visit(id)
        .room()
        .thenCompose(room -> room.greet(listener, new Player(player, player)))
        .join();
    return heard;
  }

  @Override
  public void close() {
    database.close();
  }
}
