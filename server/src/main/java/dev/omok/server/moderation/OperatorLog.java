package dev.omok.server.moderation;

import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.http.Page;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** What the operator has done. It names players by id alone, so it outlives their erasure. */
@Singleton
final class OperatorLog {
  private static final int ID_LENGTH = 10;

  @RegisterForReflection
  record Entry(Instant at, String type, String playerId, String note) {}

  private final Database database;
  private final Secrets secrets;
  private final InstantSource wall;

  OperatorLog(Database database, Secrets secrets, InstantSource wall) {
    this.database = database;
    this.secrets = secrets;
    this.wall = wall;
  }

  void add(Sql sql, String type, String player, String note) throws SQLException {
    sql.update(
        "insert into operator_log (id, done_at, type, player_id, note) values (?, ?, ?, ?, ?)",
        secrets.id(ID_LENGTH),
        wall.millis(),
        type,
        player,
        note);
  }

  CompletableFuture<List<Entry>> latest(Page page) {
    return database.scan(
        sql ->
            sql.list(
                "select done_at, type, player_id, note from operator_log order by done_at desc, id limit ? offset ?",
                row ->
                    new Entry(
                        Instant.ofEpochMilli(row.getLong(1)),
                        row.getString(2),
                        row.getString(3),
                        row.getString(4)),
                page.limit(),
                page.offset()));
  }
}
