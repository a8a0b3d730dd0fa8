package dev.omok.server.learn;

import static java.util.stream.Collectors.joining;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** Each player's progress, as one row. */
@Singleton
final class ProgressStore implements PlayerData {
  /** Of lessons, and of rungs: several times as many as the site has. */
  static final int MAX_IDS = 100;

  private final Database database;
  private final PlayerWrites writes;

  ProgressStore(Database database, PlayerWrites writes) {
    this.database = database;
    this.writes = writes;
  }

  PlayerProgress of(String player) {
    return database.scan(sql -> stored(sql, player)).join();
  }

  /** Adds to what is stored, and gives the whole. */
  PlayerProgress merge(String player, PlayerProgress more) {
    return writes.write(player, sql -> merge(sql, player, more)).join();
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of("progress", stored(sql, player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from progress where player_id = ?", player);
  }

  private PlayerProgress merge(Sql sql, String player, PlayerProgress more) throws SQLException {
    PlayerProgress before = stored(sql, player);
    PlayerProgress after = before.merge(more);
    if (Math.max(after.lessons().size(), after.rungs().size()) > MAX_IDS) {
      throw Refused.invalid("A player has at most " + MAX_IDS + " lessons, and as many rungs.");
    }
    if (!after.equals(before)) {
      erase(sql, player);
      sql.update(
          "insert into progress (player_id, lessons, rungs, best_streak, days) values (?, ?, ?, ?, ?)",
          player,
          String.join(" ", after.lessons()),
          String.join(" ", after.rungs()),
          after.bestStreak(),
          after.days().stream().map(run -> run.first() + "/" + run.last()).collect(joining(" ")));
    }
    return after;
  }

  private static PlayerProgress stored(Sql sql, String player) throws SQLException {
    return sql.first("select * from progress where player_id = ?", ProgressStore::read, player)
        .orElse(PlayerProgress.NONE);
  }

  private static PlayerProgress read(ResultSet row) throws SQLException {
    return new PlayerProgress(
        words(row.getString("lessons")),
        words(row.getString("rungs")),
        row.getInt("best_streak"),
        words(row.getString("days")).stream()
            .map(run -> run.split("/", -1))
            .map(ends -> new DayRun(ends[0], ends[1]))
            .toList());
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
  }
}
