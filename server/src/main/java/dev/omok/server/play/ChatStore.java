package dev.omok.server.play;

import dev.omok.core.game.Chat;
import dev.omok.server.db.Database;
import dev.omok.server.db.Sql;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What was said in games. */
@Singleton
final class ChatStore {
  private record Row(int id, Chat room, String author, String text, @Nullable String ref) {}

  private final Database database;

  ChatStore(Database database) {
    this.database = database;
  }

  /** Stores a line, unless its author has sent one with this ref already, and gives its id. */
  CompletableFuture<Integer> say(
      String gameId, Chat room, Player author, String text, @Nullable String ref) {
    return database.write(
        List.of("chat " + gameId),
        sql -> {
          Optional<Integer> stored =
              ref == null
                  ? Optional.empty()
                  : sql.first(
                      "select id from chat where game_id = ? and player_id = ? and ref = ?",
                      row -> row.getInt(1),
                      gameId,
                      author.id(),
                      ref);
          if (stored.isPresent()) {
            return stored.get();
          }
          int next =
              sql.first(
                      "select coalesce(max(id), 0) + 1 from chat where game_id = ?",
                      row -> row.getInt(1),
                      gameId)
                  .orElseThrow();
          sql.update(
              "insert into chat (game_id, id, room, player_id, line, ref) values (?, ?, ?, ?, ?, ?)",
              gameId,
              next,
              room,
              author.id(),
              text,
              ref);
          sql.update(
              """
              delete from chat where game_id = ? and room = ? and id <=
                (select id from chat where game_id = ? and room = ? order by id desc limit 1 offset ?)
              """,
              gameId,
              room,
              gameId,
              room,
              ChatLine.KEPT);
          sql.signal(Part.CHAT.of(gameId, 0));
          return next;
        });
  }

  /** The latest lines of each room that follow the one with this id. */
  static List<ChatLine> after(Sql sql, String gameId, int id) throws SQLException {
    List<Row> rows = new ArrayList<>();
    for (Chat room : Chat.values()) {
      rows.addAll(
          sql.list(
              "select id, player_id, line, ref from chat where game_id = ? and room = ? and id > ? order by id desc limit ?",
              row ->
                  new Row(
                      row.getInt(1), room, row.getString(2), row.getString(3), row.getString(4)),
              gameId,
              room,
              id,
              ChatLine.HISTORY));
    }
    Function<String, Player> players = PlayerStore.lookUp(sql, rows.stream().map(Row::author));
    return rows.stream()
        .sorted(Comparator.comparingInt(Row::id))
        .map(
            row ->
                new ChatLine(
                    row.id(), row.room(), players.apply(row.author()), row.text(), row.ref()))
        .toList();
  }
}
