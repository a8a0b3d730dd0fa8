package dev.omok.server.moderation;

import dev.omok.core.board.Named;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import dev.omok.server.player.Subject;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The reports that the operator has not closed yet. */
@Singleton
final class ReportStore implements PlayerData {
  enum ReportReason implements Named {
    ABUSE,
    CHEATING,
    NAME,
    SPAM,
    OTHER
  }

  record Report(
      String id,
      Instant at,
      Player reporter,
      Subject player,
      ReportReason reason,
      String text,
      Optional<String> gameId,
      List<ReportedLine> chat) {}

  record ReportedLine(Player player, String text) {}

  /** A report as its maker gets it back. */
  @RegisterForReflection
  record OwnReport(Instant at, String playerId, String reason, String text) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource wall;

  ReportStore(Database database, PlayerWrites writes, InstantSource wall) {
    this.database = database;
    this.writes = writes;
    this.wall = wall;
  }

  /** Stores a report in place of the reporter's last one on the same player and game. */
  void add(
      String id, String reporter, String player, String gameId, ReportReason reason, String text) {
    writes
        .write(
            reporter,
            List.of(PlayerWrites.lockOn(player)),
            sql -> {
              PlayerStore.person(sql, player);
              sql.update(
                  "delete from reports where reporter_id = ? and player_id = ? and game_id = ?",
                  reporter,
                  player,
                  gameId);
              sql.update(
                  "insert into reports (id, reporter_id, player_id, game_id, reason, note, created_at) values (?, ?, ?, ?, ?, ?, ?)",
                  id,
                  reporter,
                  player,
                  gameId,
                  reason,
                  text,
                  wall.millis());
              sql.updateEach(
                  "insert into reported_chat (report_id, id, player_id, line) values (?, ?, ?, ?)",
                  ChatStore.around(sql, gameId, player),
                  line -> new Object[] {id, line.id(), line.player().id(), line.text()});
              return id;
            })
        .join();
  }

  /** The oldest first. */
  List<Report> open(Page page) {
    return database
        .scan(
            sql ->
                sql.list(
                    "select * from reports order by created_at, id limit ? offset ?",
                    row -> read(sql, row),
                    page.limit(),
                    page.offset()))
        .join();
  }

  Optional<Report> find(String id) {
    return database
        .scan(sql -> sql.first("select * from reports where id = ?", row -> read(sql, row), id))
        .join();
  }

  /** Deletes it with its chat. False if it was closed already. */
  static boolean close(Sql sql, String id) throws SQLException {
    return sql.update("delete from reports where id = ?", id) > 0;
  }

  static boolean isReported(Sql sql, String player) throws SQLException {
    return !sql.texts("select id from reports where player_id = ? limit 1", player).isEmpty();
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "reports",
        sql.list(
            "select created_at, player_id, reason, note from reports where reporter_id = ? order by created_at",
            row ->
                new OwnReport(
                    Instant.ofEpochMilli(row.getLong(1)),
                    row.getString(2),
                    row.getString(3),
                    row.getString(4)),
            player));
  }

  /** Reports stay until they are closed, and with them what the reported player said. */
  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update(
        "delete from reported_chat where player_id = ? and report_id not in (select id from reports where player_id = ?)",
        player,
        player);
  }

  private static Report read(Sql sql, ResultSet row) throws SQLException {
    List<Map.Entry<String, String>> chat =
        sql.list(
            "select player_id, line from reported_chat where report_id = ? order by id",
            line -> Map.entry(line.getString(1), line.getString(2)),
            row.getString("id"));
    String reporter = row.getString("reporter_id");
    String player = row.getString("player_id");
    Function<String, Player> players =
        PlayerStore.lookUp(
            sql, Stream.concat(Stream.of(reporter), chat.stream().map(Map.Entry::getKey)));
    return new Report(
        row.getString("id"),
        Instant.ofEpochMilli(row.getLong("created_at")),
        players.apply(reporter),
        Subject.of(sql, player),
        Sql.named(row, "reason", ReportReason.class).orElseThrow(),
        row.getString("note"),
        Optional.of(row.getString("game_id")).filter(game -> !game.isEmpty()),
        chat.stream()
            .map(line -> new ReportedLine(players.apply(line.getKey()), line.getValue()))
            .toList());
  }
}
