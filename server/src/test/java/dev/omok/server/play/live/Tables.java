package dev.omok.server.play.live;

import dev.omok.core.game.Game;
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
