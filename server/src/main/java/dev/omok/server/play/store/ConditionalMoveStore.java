package dev.omok.server.play.store;

import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.ConditionalMoves;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Players' conditional moves. They are no event, so nobody else can read them from the game. */
@Singleton
public final class ConditionalMoveStore implements PlayerData {
  private static final String PASS = "pass";

  @RegisterForReflection
  record Exported(String gameId, int ply, List<List<Point>> lines) {}

  private final Database database;
  private final PlayerWrites writes;

  public ConditionalMoveStore(Database database, PlayerWrites writes) {
    this.database = database;
    this.writes = writes;
  }

  public CompletableFuture<Optional<ConditionalMoves>> of(String gameId, String player) {
    return database.read(sql -> find(sql, gameId, player));
  }

  /** Replaces the player's. False, and nothing is stored, if the game is past this version. */
  public CompletableFuture<Boolean> set(
      String gameId, int version, String player, ConditionalMoves moves) {
    return writes.write(
        player,
        sql -> {
          // This takes the lock that a move takes, so a move on another node either came first or
          // sees these.
          if (sql.update(
                  "update games set version = version where id = ? and version = ?",
                  gameId,
                  version)
              == 0) {
            return false;
          }
          save(sql, gameId, player, moves);
          return true;
        });
  }

  /**
   * Drops the lines that the game has left, and gives the events of the reply that is due, if one
   * is. The transaction that has changed the game calls this, and must append those events.
   */
  static List<Event> follow(Sql sql, String gameId, Game game, long now) throws SQLException {
    List<Event> reply = List.of();
    for (String player : game.players()) {
      ConditionalMoves before = find(sql, gameId, player).orElse(null);
      if (before == null) {
        continue;
      }
      ConditionalMoves left =
          game.status() == Status.OVER
              ? new ConditionalMoves(List.of(), List.of())
              : before.after(game.moves());
      if (!left.equals(before)) {
        save(sql, gameId, player, left);
      }
      Point point = left.replyTo(game.moves()).orElse(null);
      if (point != null
          && game.decide(player, new Action.Move(game.nextPly(), point, game.version(), 0), now)
              instanceof Decision.Accepted played) {
        reply = played.events();
      }
    }
    return reply;
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "conditionalMoves",
        sql.list(
            "select * from conditional_moves where player_id = ? order by game_id",
            row -> {
              ConditionalMoves moves = read(row);
              return new Exported(
                  row.getString("game_id"), moves.position().size() + 1, moves.lines());
            },
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from conditional_moves where player_id = ?", player);
  }

  private static Optional<ConditionalMoves> find(Sql sql, String gameId, String player)
      throws SQLException {
    return sql.first(
        "select * from conditional_moves where game_id = ? and player_id = ?",
        ConditionalMoveStore::read,
        gameId,
        player);
  }

  private static void save(Sql sql, String gameId, String player, ConditionalMoves moves)
      throws SQLException {
    sql.update("delete from conditional_moves where game_id = ? and player_id = ?", gameId, player);
    if (!moves.lines().isEmpty()) {
      sql.update(
          "insert into conditional_moves (game_id, player_id, moves, lines) values (?, ?, ?, ?)",
          gameId,
          player,
          text(moves.position()),
          moves.lines().stream().map(ConditionalMoveStore::text).collect(Collectors.joining("\n")));
    }
  }

  /** Such as "8,8 9,7 pass". */
  private static String text(List<? extends @Nullable Point> moves) {
    return moves.stream()
        .map(point -> point == null ? PASS : point.row() + "," + point.col())
        .collect(Collectors.joining(" "));
  }

  private static ConditionalMoves read(ResultSet row) throws SQLException {
    List<@Nullable Point> position = new ArrayList<>();
    words(row.getString("moves"))
        .forEach(word -> position.add(word.equals(PASS) ? null : point(word)));
    return new ConditionalMoves(
        position,
        row.getString("lines")
            .lines()
            .map(line -> words(line).map(ConditionalMoveStore::point).toList())
            .toList());
  }

  private static Stream<String> words(String text) {
    return text.isEmpty() ? Stream.empty() : Stream.of(text.split(" ", -1));
  }

  private static Point point(String word) {
    String[] numbers = word.split(",", -1);
    return new Point(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }
}
