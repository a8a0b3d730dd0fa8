package dev.omok.server.feed;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Player;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Who has a socket or a feed open, on this node or another. */
@Singleton
public final class Online {
  /** Going from one page to the next is not leaving. */
  static final Duration LINGER = Duration.ofSeconds(5);

  private static final Duration TIDY_EVERY = Duration.ofSeconds(1);

  /** Begins the id of a visitor without a token, who counts once for each open page. */
  private static final String ANONYMOUS = "?";

  /** What a connection hands back when it closes. */
  record Ticket(String id) {}

  private record Connections(int count, long changedAt, boolean bot) {}

  private final Database database;
  private final InstantSource wall;
  private final Map<String, Connections> here = new ConcurrentHashMap<>();
  private final AtomicLong anonymous = new AtomicLong();

  /** What the other nodes have been told. Only the chore touches it. */
  private final Set<String> announced = ConcurrentHashMap.newKeySet();

  public Online(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused = chores.every(TIDY_EVERY, this::tidy);
  }

  /** Whether the player has a connection to this very node, this very moment. */
  public boolean isConnectedHere(String player) {
    Connections connections = here.get(player);
    return connections != null && connections.count() > 0;
  }

  public boolean includes(Sql sql, String player) throws SQLException {
    return here.containsKey(player)
        || (database.isShared()
            && !sql.texts("select node_id from online where player_id = ?", player).isEmpty());
  }

  public int countPeople(Sql sql) throws SQLException {
    if (!database.isShared()) {
      return (int) here.values().stream().filter(connections -> !connections.bot()).count();
    }
    return sql.first(
            "select count(distinct player_id) from online where not bot", row -> row.getInt(1))
        .orElseThrow();
  }

  /** The ids of some bots, always in the same order. */
  public List<String> bots(Sql sql, int limit) throws SQLException {
    if (database.isShared()) {
      return sql.texts("select distinct player_id from online where bot order by 1 limit ?", limit);
    }
    return here.entrySet().stream()
        .filter(entry -> entry.getValue().bot())
        .map(Map.Entry::getKey)
        .sorted()
        .limit(limit)
        .toList();
  }

  Ticket arrive(Optional<Player> player) {
    String id =
        player.map(Player::id).orElseGet(() -> ANONYMOUS + anonymous.incrementAndGet() + node());
    here.merge(
        id,
        new Connections(1, wall.millis(), player.map(Player::bot).orElse(false)),
        (before, one) -> new Connections(before.count() + 1, one.changedAt(), one.bot()));
    return new Ticket(id);
  }

  void leave(Ticket ticket) {
    here.computeIfPresent(
        ticket.id(),
        (id, before) ->
            id.startsWith(ANONYMOUS)
                ? null
                : new Connections(before.count() - 1, wall.millis(), before.bot()));
  }

  CompletableFuture<?> tidy() {
    long longAgo = wall.millis() - LINGER.toMillis();
    here.values()
        .removeIf(connections -> connections.count() == 0 && connections.changedAt() <= longAgo);
    if (!database.isShared()) {
      return completedFuture(null);
    }
    String count = "select count(*) from online where node_id = ?";
    return database
        .scan(sql -> sql.first(count, row -> row.getInt(1), node()).orElseThrow())
        .thenCompose(stored -> announce(stored != announced.size()));
  }

  /**
   * @param afresh the others have given this node up for dead, or the database has restarted
   */
  private CompletableFuture<?> announce(boolean afresh) {
    if (afresh) {
      announced.clear();
    }
    List<String> gone = announced.stream().filter(id -> !here.containsKey(id)).toList();
    List<Map.Entry<String, Connections>> arrived =
        here.entrySet().stream().filter(entry -> !announced.contains(entry.getKey())).toList();
    if (!afresh && gone.isEmpty() && arrived.isEmpty()) {
      return completedFuture(null);
    }
    return database
        .write(
            sql -> {
              if (afresh) {
                sql.update("delete from online where node_id = ?", node());
              }
              sql.updateEach(
                  "delete from online where player_id = ? and node_id = ?",
                  gone,
                  id -> new Object[] {id, node()});
              return sql.updateEach(
                  "insert into online (player_id, node_id, bot) values (?, ?, ?) on conflict do nothing",
                  arrived,
                  entry -> new Object[] {entry.getKey(), node(), entry.getValue().bot()});
            })
        .thenRun(
            () -> {
              gone.forEach(announced::remove);
              arrived.forEach(entry -> announced.add(entry.getKey()));
            });
  }

  private String node() {
    return database.node();
  }
}
