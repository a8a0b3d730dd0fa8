package dev.omok.server.play.store;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GamePart;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Tells the other nodes who is connected here. With one node it does nothing. */
@Singleton
public final class PresenceStore {
  /** A node that is silent for this long has died, and its sockets with it. */
  static final Duration NODE_TIMEOUT = Duration.ofSeconds(5);

  private static final List<String> NODES = List.of("nodes");

  /**
   * What a heartbeat found.
   *
   * @param forgotten this node had been given up for dead, and must announce everything again
   * @param changed games that had people on a node that has died
   */
  public record Heartbeat(boolean forgotten, List<String> changed) {}

  private final Database database;
  private final InstantSource wall;
  private final Map<String, Attendance> unsent = new ConcurrentHashMap<>();

  public PresenceStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  /** Notes a change, for the next {@link #flush}. */
  public void announce(String gameId, Attendance here) {
    if (database.isShared()) {
      unsent.put(gameId, here);
    }
  }

  /** Writes the noted changes in one go. They stay noted until that succeeds. */
  public CompletableFuture<?> flush() {
    if (unsent.isEmpty()) {
      return completedFuture(null);
    }
    List<Map.Entry<String, Attendance>> changes = List.copyOf(Map.copyOf(unsent).entrySet());
    return database
        .write(sql -> write(sql, changes))
        .thenRun(
            () -> changes.forEach(change -> unsent.remove(change.getKey(), change.getValue())));
  }

  /** Says that this node lives, and clears away those that do not. */
  public CompletableFuture<Heartbeat> heartbeat() {
    if (!database.isShared()) {
      return completedFuture(new Heartbeat(false, List.of()));
    }
    return database.write(
        NODES,
        sql -> {
          long now = wall.millis();
          boolean forgotten =
              sql.update("update nodes set seen_at = ? where id = ?", now, database.node()) == 0;
          if (forgotten) {
            sql.update("insert into nodes (id, seen_at) values (?, ?)", database.node(), now);
          }
          boolean deaths =
              sql.update("delete from nodes where seen_at < ?", now - NODE_TIMEOUT.toMillis()) > 0;
          return new Heartbeat(forgotten, deaths ? clearOrphans(sql) : List.of());
        });
  }

  /** Says that this node is shutting down. */
  public CompletableFuture<?> retire() {
    if (!database.isShared()) {
      return completedFuture(null);
    }
    return database.write(
        NODES,
        sql -> {
          sql.update("delete from nodes where id = ?", database.node());
          return clearOrphans(sql);
        });
  }

  static Attendance elsewhere(Sql sql, String gameId, String node) throws SQLException {
    return sql
        .list(
            "select players, looking, watchers from presence where game_id = ? and node_id <> ?",
            PresenceStore::read,
            gameId,
            node)
        .stream()
        .reduce(Attendance.NOBODY, Attendance::plus);
  }

  private static Attendance read(ResultSet row) throws SQLException {
    return new Attendance(ids(row.getString(1)), ids(row.getString(2)), row.getInt(3));
  }

  private static Set<String> ids(String text) {
    return text.isEmpty() ? Set.of() : Set.of(text.split(" ", -1));
  }

  private int write(Sql sql, List<Map.Entry<String, Attendance>> changes) throws SQLException {
    String node = database.node();
    sql.updateEach(
        "delete from presence where game_id = ? and node_id = ?",
        changes,
        change -> new Object[] {change.getKey(), node});
    sql.updateEach(
        "insert into presence (game_id, node_id, players, looking, watchers) values (?, ?, ?, ?, ?)",
        changes.stream().filter(change -> !change.getValue().equals(Attendance.NOBODY)).toList(),
        change ->
            new Object[] {
              change.getKey(),
              node,
              String.join(" ", change.getValue().players()),
              String.join(" ", change.getValue().looking()),
              change.getValue().watchers()
            });
    changes.forEach(change -> sql.signal(GamePart.PRESENCE.of(change.getKey(), 0)));
    return changes.size();
  }

  private static List<String> clearOrphans(Sql sql) throws SQLException {
    List<String> games =
        sql.texts(
            "delete from presence where node_id not in (select id from nodes) returning game_id");
    games.forEach(id -> sql.signal(GamePart.PRESENCE.of(id, 0)));
    return games;
  }
}
