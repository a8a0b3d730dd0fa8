package dev.omok.server.play.live;

import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.testing.ManualClock;
import dev.omok.server.testing.Migrated;
import java.time.Duration;

/** The play feature without Quarkus, for other features' tests that move the clock. */
public final class Tables implements AutoCloseable {
  private final Node node;

  public Tables(Migrated schema, ManualClock wall) {
    node = new Node(schema, wall);
    node.database.listen(node.rooms::heard, () -> {});
  }

  public Database database() {
    return node.database;
  }

  public ServiceClock clock() {
    return node.clock;
  }

  public GameStore store() {
    return node.store;
  }

  public PlayersGames playersGames() {
    return new PlayersGames(node.store, node.chat, node.clock, node.rooms);
  }

  public void runs(Duration time) {
    node.runs(time);
  }

  public void skips(Duration time) {
    node.skips(time);
  }

  public void catchUp() {
    node.catchUp();
  }

  public Rooms rooms() {
    return node.rooms;
  }

  public long gamesInMemory() {
    return node.rooms.count(Status.PLAYING);
  }

  public Decision act(String gameId, String player, Action action) {
    return node.act(gameId, player, action);
  }

  /** Read without bringing the game into memory. */
  public Game stored(String gameId) {
    return Game.replay(node.stored(gameId));
  }

  public void connect(String gameId, String player) {
    node.connect(gameId, player);
  }

  public Game game(String id) {
    return node.game(id);
  }

  @Override
  public void close() {
    node.close();
  }
}
