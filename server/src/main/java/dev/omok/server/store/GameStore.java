package dev.omok.server.store;

import dev.omok.core.game.Chat;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.server.store.Signal.Part;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Games' events and chat. */
@Singleton
public final class GameStore {
  /** A whole game, as it is first read. */
  public record Stored(boolean listed, News news) {}

  /** Nobody would stay to watch a game that has stood still for this long. */
  public static final Duration IDLE_AFTER = Duration.ofHours(1);

  private static final int MAX_RESTED_AT_ONCE = 1000;

  private final Database database;
  private final InstantSource wall;

  public GameStore(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  public CompletableFuture<String> create(String id, boolean listed, List<Event> events) {
    return database.write(
        sql -> {
          Append.first(sql, id, listed, events, wall.millis());
          return id;
        });
  }

  /** Adds events. False if another node got there first, and then nothing was written. */
  public CompletableFuture<Boolean> append(String id, Game before, List<Event> events, Game after) {
    return database.append(new Append(id, before, events, after, wall.millis()));
  }

  /** Adds the event of a rematch and creates the next game: both or neither. */
  public CompletableFuture<Boolean> appendRematch(
      String id, Game before, Event.Rematched event, String nextId, boolean listed) {
    Append append = new Append(id, before, List.of(event), before.after(event), wall.millis());
    return database.write(
        sql -> {
          boolean won = Append.all(sql, List.of(append))[0];
          if (won) {
            Append.first(sql, nextId, listed, before.rematch(event.at()), wall.millis());
          }
          return won;
        });
  }

  public CompletableFuture<Optional<Stored>> load(String id) {
    return database.read(
        sql -> {
          Optional<Boolean> listed =
              sql.first("select listed from games where id = ?", row -> row.getBoolean(1), id);
          return listed.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  new Stored(listed.get(), news(sql, id, EnumSet.allOf(Part.class), 0, 0)));
        });
  }

  /** Reads some parts of a game: of its events and chat, only what follows those already known. */
  public CompletableFuture<News> news(String id, Set<Part> parts, int version, int chatId) {
    return database.read(sql -> news(sql, id, parts, version, chatId));
  }

  /** Stores a line of chat. */
  public CompletableFuture<Integer> say(String id, Chat room, Player author, String text) {
    return database.write(
        sql -> {
          sql.lockCluster();
          int next =
              sql.first(
                      "select coalesce(max(id), 0) + 1 from chat where game_id = ?",
                      row -> row.getInt(1),
                      id)
                  .orElseThrow();
          sql.update(
              "insert into chat (game_id, id, room, player_id, line) values (?, ?, ?, ?, ?)",
              id,
              next,
              room,
              author.id(),
              text);
          sql.update(
              """
              delete from chat where game_id = ? and room = ? and id <=
                (select id from chat where game_id = ? and room = ? order by id desc limit 1 offset ?)
              """,
              id,
              room,
              id,
              room,
              ChatLine.KEPT);
          sql.signal(new Signal(Part.CHAT, id, 0));
          return next;
        });
  }

  /** The games that need a node's attention by this time on the service clock, soonest first. */
  public CompletableFuture<List<String>> wakingBy(long time, int limit) {
    return database.read(
        sql ->
            sql.list(
                "select id from games where over_at is null and rests_until <= ? and wake_at <= ? order by wake_at limit ?",
                row -> row.getString(1),
                time,
                time,
                limit));
  }

  /** Takes untimed games out of the timers' and the lobby's sight until they are played again. */
  public CompletableFuture<?> restIdleGames() {
    String idle =
        " over_at is null and rests_until = 0 and wake_at is null and initial_seconds is null and updated_at < ?";
    long since = wall.millis() - IDLE_AFTER.toMillis();
    return database
        .read(
            sql ->
                sql.list(
                    "select id from games where" + idle + " order by id limit ?",
                    row -> row.getString(1),
                    since,
                    MAX_RESTED_AT_ONCE))
        .thenCompose(
            ids ->
                database.write(
                    sql ->
                        sql.updateEach(
                            "update games set rests_until = ? where id = ? and" + idle,
                            ids,
                            id -> new Object[] {Long.MAX_VALUE, id, since})));
  }

  private News news(Sql sql, String id, Set<Part> parts, int version, int chatId)
      throws SQLException {
    List<Event> events = parts.contains(Part.EVENTS) ? events(sql, id, version) : List.of();
    boolean names =
        parts.contains(Part.NAMES) || events.stream().anyMatch(Event.Joined.class::isInstance);
    return new News(
        events,
        names ? players(sql, id) : List.of(),
        parts.contains(Part.CHAT) ? chat(sql, id, chatId) : List.of(),
        parts.contains(Part.PRESENCE) && database.isShared()
            ? Optional.of(PresenceStore.elsewhere(sql, id, database.node()))
            : Optional.empty());
  }

  private static List<Event> events(Sql sql, String id, int after) throws SQLException {
    return sql.list(
        "select event from events where game_id = ? and version > ? order by version",
        row -> StoredEvents.read(row.getString(1)),
        id,
        after);
  }

  private static List<Player> players(Sql sql, String id) throws SQLException {
    return sql.list(
        "select p.id, p.name from games g join players p on p.id in (g.black_id, g.white_id) where g.id = ?",
        Player::read,
        id);
  }

  private static List<ChatLine> chat(Sql sql, String id, int after) throws SQLException {
    List<ChatLine> lines = new ArrayList<>();
    for (Chat room : Chat.values()) {
      lines.addAll(
          sql.list(
              """
              select c.id as line_id, c.line, p.id, p.name from chat c join players p on p.id = c.player_id
              where c.game_id = ? and c.room = ? and c.id > ? order by c.id desc limit ?
              """,
              row ->
                  new ChatLine(
                      row.getInt("line_id"), room, Player.read(row), row.getString("line")),
              id,
              room,
              after,
              ChatLine.HISTORY));
    }
    lines.sort(Comparator.comparingInt(ChatLine::id));
    return lines;
  }
}
