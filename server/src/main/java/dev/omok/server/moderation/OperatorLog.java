package dev.omok.server.moderation;

import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.BanCause;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.Subject;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;

/** What the operator has done. It stores players by id alone, so it outlives their erasure. */
@Singleton
final class OperatorLog {
  private static final int ID_LENGTH = 10;

  record LoggedAct(
      Instant at,
      String type,
      String playerId,
      Subject player,
      Optional<Integer> hours,
      Optional<BanCause> cause,
      String note) {}

  private final Database database;
  private final Secrets secrets;
  private final InstantSource wall;

  OperatorLog(Database database, Secrets secrets, InstantSource wall) {
    this.database = database;
    this.secrets = secrets;
    this.wall = wall;
  }

  void add(Sql sql, String type, String player, String note) throws SQLException {
    add(sql, type, player, Optional.empty(), Optional.empty(), note);
  }

  void add(
      Sql sql,
      String type,
      String player,
      Optional<Integer> hours,
      Optional<BanCause> cause,
      String note)
      throws SQLException {
    sql.update(
        "insert into operator_log (id, done_at, type, player_id, hours, cause, note) values (?, ?, ?, ?, ?, ?, ?)",
        secrets.id(ID_LENGTH),
        wall.millis(),
        type,
        player,
        hours.orElse(null),
        cause.orElse(null),
        note);
  }

  List<LoggedAct> latest(Page page) {
    return database
        .scan(
            sql ->
                sql.list(
                    "select done_at, type, player_id, hours, cause, note from operator_log order by done_at desc, id limit ? offset ?",
                    row ->
                        new LoggedAct(
                            Instant.ofEpochMilli(row.getLong(1)),
                            row.getString(2),
                            row.getString(3),
                            Subject.of(sql, row.getString(3)),
                            Optional.of(row.getInt(4)).filter(hours -> hours > 0),
                            Sql.named(row, "cause", BanCause.class),
                            row.getString(6)),
                    page.limit(),
                    page.offset()))
        .join();
  }
}
