package dev.omok.server.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Lists of games. */
@Singleton
public final class Summaries {
  private static final String SELECT =
      """
      select g.*, b.name as black_name, w.name as white_name from games g
      left join players b on b.id = g.black_id left join players w on w.id = g.white_id
      """;

  // Each repeats the condition of its partial index, so that the database sees that it applies.
  private static final String CHALLENGES =
      SELECT + "where g.listed and g.status = 'waiting' order by g.created_at desc, g.id limit ?";
  private static final String TO_WATCH =
      SELECT
          + "where g.listed and g.status = 'playing' and g.rests_until = 0 order by g.created_at desc, g.id limit ?";

  static final String OPEN_GAMES_OF_PLAYER =
      """
      select id from games where black_id = ? and over_at is null
      union all select id from games where white_id = ? and over_at is null
      """;

  /**
   * Only the open games and the latest finished ones can be on the page, so only they are sorted.
   */
  private static final String OF_PLAYER =
      SELECT
          + "where g.id in ("
          + OPEN_GAMES_OF_PLAYER
          + """
            union all select id from (select id from games where black_id = ? and over_at >= 0
                                      order by over_at desc, id limit ?) as_black
            union all select id from (select id from games where white_id = ? and over_at >= 0
                                      order by over_at desc, id limit ?) as_white)
          order by case when g.turn = 'black' and g.black_id = ? or g.turn = 'white' and g.white_id = ? then 0
                        when g.status <> 'over' then 1 else 2 end,
                   g.updated_at desc, g.id
          limit ? offset ?
          """;

  private final Database database;

  public Summaries(Database database) {
    this.database = database;
  }

  /** The latest public games that are waiting, or being played and not idle. */
  public CompletableFuture<List<Summary>> listed(Status status, int limit) {
    return database.read(
        sql -> sql.list(status == Status.WAITING ? CHALLENGES : TO_WATCH, Summaries::read, limit));
  }

  /** A player's games: those waiting for their move, then other open ones, then finished ones. */
  public CompletableFuture<List<Summary>> of(String player, int limit, int offset) {
    int end = offset + limit;
    return database.read(
        sql ->
            sql.list(
                OF_PLAYER,
                Summaries::read,
                player,
                player,
                player,
                end,
                player,
                end,
                player,
                player,
                limit,
                offset));
  }

  /** The ids of a player's games that are not over. */
  public CompletableFuture<List<String>> openGamesOf(String player) {
    return database.read(
        sql -> sql.list(OPEN_GAMES_OF_PLAYER, row -> row.getString(1), player, player));
  }

  private static Summary read(ResultSet row) throws SQLException {
    int initial = row.getInt("initial_seconds");
    TimeControl clock =
        row.wasNull() ? null : new TimeControl(initial, row.getInt("increment_seconds"));
    Settings settings =
        new Settings(
            StoredEvents.named(row.getString("rule"), Rule.class),
            row.getInt("size"),
            StoredEvents.named(row.getString("opening"), Opening.class),
            clock);
    String reason = row.getString("reason");
    return new Summary(
        row.getString("id"),
        StoredEvents.named(row.getString("status"), Status.class),
        settings,
        player(row, "black"),
        player(row, "white"),
        color(row, "turn"),
        row.getInt("plies"),
        reason == null
            ? null
            : new Result(color(row, "winner"), StoredEvents.named(reason, Result.Reason.class)),
        Instant.ofEpochMilli(row.getLong("updated_at")));
  }

  private static @Nullable Player player(ResultSet row, String seat) throws SQLException {
    String id = row.getString(seat + "_id");
    return id == null ? null : new Player(id, row.getString(seat + "_name"));
  }

  private static @Nullable Color color(ResultSet row, String column) throws SQLException {
    String id = row.getString(column);
    return id == null ? null : StoredEvents.named(id, Color.class);
  }
}
