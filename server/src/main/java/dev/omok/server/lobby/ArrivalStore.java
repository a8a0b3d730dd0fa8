package dev.omok.server.lobby;

import dev.omok.core.board.Named;
import dev.omok.server.platform.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The players of games that the pool has just made. Writers hold {@link SeekStore#POOL}. */
final class ArrivalStore {
  /** With the time to notice, the player who did come has lost half a minute at most. */
  static final Duration PATIENCE = Duration.ofSeconds(25);

  enum State implements Named {
    AWAITED,
    ARRIVED,
    /** They have cancelled, or have taken too long. */
    ABSENT
  }

  /**
   * @param dueAt on the service clock, so that an outage makes nobody late
   */
  record Arrival(String gameId, String player, State state, long dueAt) {}

  private ArrivalStore() {}

  static void add(Sql sql, String gameId, String player, State state, long now)
      throws SQLException {
    sql.update(
        "insert into arrivals (game_id, player_id, state, due_at) values (?, ?, ?, ?)",
        gameId,
        player,
        state,
        now + PATIENCE.toMillis());
  }

  static List<Arrival> all(Sql sql) throws SQLException {
    return sql.list("select * from arrivals", ArrivalStore::read);
  }

  static List<Arrival> of(Sql sql, String gameId) throws SQLException {
    return sql.list("select * from arrivals where game_id = ?", ArrivalStore::read, gameId);
  }

  static Optional<Arrival> awaited(Sql sql, String gameId, String player) throws SQLException {
    return of(sql, gameId).stream()
        .filter(one -> one.player().equals(player) && one.state() == State.AWAITED)
        .findAny();
  }

  /** Says what became of a player who was awaited. False if that had been settled already. */
  static boolean settle(Sql sql, String gameId, String player, State state) throws SQLException {
    String change =
        "update arrivals set state = ? where game_id = ? and player_id = ? and state = ?";
    return sql.update(change, state, gameId, player, State.AWAITED) > 0;
  }

  static void forget(Sql sql, String gameId) throws SQLException {
    sql.update("delete from arrivals where game_id = ?", gameId);
  }

  static void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from arrivals where player_id = ?", player);
  }

  private static Arrival read(ResultSet row) throws SQLException {
    return new Arrival(
        row.getString("game_id"),
        row.getString("player_id"),
        Sql.named(row, "state", State.class).orElseThrow(),
        row.getLong("due_at"));
  }
}
