package dev.omok.server.play.chat;

import dev.omok.core.game.Chat;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GamePart;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was said in games. */
@Singleton
public final class ChatStore {
  /** The topic of the signal that a player's lines are erased. Its id is the player's. */
  public static final String ERASED_BY = "chat-erased-by";

  /** The topic of the signal that a game's lines are erased. Its version is the last one's id. */
  public static final String ERASED_UP_TO = "chat-erased-up-to";

  private static final int MAX_ERASED_AT_ONCE = 1000;
  private static final int EXPORTED_AT_ONCE = 1000;
  private static final String ERASE =
      "update chat set line = '', ref = null, said_at = null where said_at is not null and ";

  @RegisterForReflection
  public record Said(String gameId, Instant at, String text) {}

  private record SaidRow(int id, Said said) {}

  private record LineKey(String gameId, int id) {}

  private record LineRow(int id, Chat room, String author, String text, @Nullable String ref) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource wall;

  public ChatStore(Database database, InstantSource wall) {
    this.wall = wall;
    this.database = database;
    this.writes = new PlayerWrites(database, wall);
  }

  /** Stores a line, unless its author has sent one with this ref already, and gives its id. */
  public CompletableFuture<Integer> say(
      String gameId, Chat room, Player author, String text, @Nullable String ref) {
    return writes.speak(
        author.id(),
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
              "insert into chat (game_id, id, room, player_id, line, ref, said_at) values (?, ?, ?, ?, ?, ?, ?)",
              gameId,
              next,
              room,
              author.id(),
              text,
              ref,
              wall.millis());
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
          sql.signal(GamePart.CHAT.of(gameId, 0));
          return next;
        });
  }

  /** The latest lines of the rooms of a game in which this player spoke. */
  public static List<ChatLine> around(Sql sql, String gameId, String player) throws SQLException {
    List<ChatLine> lines = after(sql, gameId, 0);
    List<Chat> rooms =
        lines.stream()
            .filter(line -> line.player().id().equals(player))
            .map(ChatLine::room)
            .toList();
    return lines.stream().filter(line -> rooms.contains(line.room())).toList();
  }

  /** All of a player's lines, the oldest first. Iterating blocks, and reads some at a time. */
  public Iterable<Said> saidBy(String player) {
    List<SaidRow> start = List.of(new SaidRow(0, new Said("", Instant.EPOCH, "")));
    return () ->
        Stream.iterate(
                start,
                some -> !some.isEmpty(),
                some -> saidAfter(player, some.get(some.size() - 1)))
            .skip(1)
            .flatMap(List::stream)
            .map(SaidRow::said)
            .iterator();
  }

  private List<SaidRow> saidAfter(String player, SaidRow last) {
    String query =
        """
        select id, game_id, said_at, line from chat
        where player_id = ? and said_at is not null and (said_at, game_id, id) > (?, ?, ?)
        order by said_at, game_id, id limit ?
        """;
    Sql.Row<SaidRow> read =
        row ->
            new SaidRow(
                row.getInt(1),
                new Said(row.getString(2), Instant.ofEpochMilli(row.getLong(3)), row.getString(4)));
    Said said = last.said();
    return database
        .export(
            sql ->
                sql.list(
                    query,
                    read,
                    player,
                    said.at().toEpochMilli(),
                    said.gameId(),
                    last.id(),
                    EXPORTED_AT_ONCE))
        .join();
  }

  public static void erase(Sql sql, String player) throws SQLException {
    sql.update(ERASE + "player_id = ?", player);
    sql.broadcast(new Signal(ERASED_BY, player));
  }

  public CompletableFuture<?> eraseOlderThan(Duration age) {
    long since = wall.millis() - age.toMillis();
    return database
        .scan(
            sql ->
                sql.list(
                    "select game_id, id from chat where said_at is not null and said_at < ? order by said_at limit ?",
                    row -> new LineKey(row.getString(1), row.getInt(2)),
                    since,
                    MAX_ERASED_AT_ONCE))
        .thenCompose(
            lines ->
                database.write(
                    List.of("old chat"),
                    sql -> {
                      lines.forEach(
                          line ->
                              sql.broadcast(new Signal(ERASED_UP_TO, line.gameId(), line.id())));
                      return sql.updateEach(
                          ERASE + "game_id = ? and id = ?",
                          lines,
                          line -> new Object[] {line.gameId(), line.id()});
                    }));
  }

  /** The latest lines of each room that follow the one with this id. */
  public static List<ChatLine> after(Sql sql, String gameId, int id) throws SQLException {
    List<LineRow> rows = new ArrayList<>();
    for (Chat room : Chat.values()) {
      rows.addAll(
          sql.list(
              "select id, player_id, line, ref from chat where game_id = ? and room = ? and id > ? and said_at is not null order by id desc limit ?",
              row ->
                  new LineRow(
                      row.getInt(1), room, row.getString(2), row.getString(3), row.getString(4)),
              gameId,
              room,
              id,
              ChatLine.HISTORY));
    }
    Function<String, Player> players = PlayerStore.lookUp(sql, rows.stream().map(LineRow::author));
    return rows.stream()
        .sorted(Comparator.comparingInt(LineRow::id))
        .map(
            row ->
                new ChatLine(
                    row.id(), row.room(), players.apply(row.author()), row.text(), row.ref()))
        .toList();
  }
}
