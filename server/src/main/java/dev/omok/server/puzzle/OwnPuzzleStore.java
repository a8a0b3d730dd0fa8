package dev.omok.server.puzzle;

import dev.omok.core.engine.Motif;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameSummary;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The puzzles that were made of players' own missed wins. Each comes back until it is solved. */
@Singleton
@RegisterForReflection
final class OwnPuzzleStore implements PlayerData {
  /** The rest that a puzzle gets after it has been shown without being solved. */
  private static final Duration COMES_BACK_AFTER = Duration.ofDays(1);

  record Exported(String id, String game, String moves) {}

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource clock;

  OwnPuzzleStore(Database database, PlayerWrites writes, InstantSource clock) {
    this.database = database;
    this.writes = writes;
    this.clock = clock;
  }

  CompletableFuture<Optional<Puzzle>> find(String id) {
    return database.scan(
        sql -> sql.first("select * from own_puzzles where id = ?", OwnPuzzleStore::read, id));
  }

  /** The player's puzzle that has waited longest, if any is due. */
  CompletableFuture<Optional<Puzzle>> due(String player, Optional<Rule> rule) {
    String query =
        "select * from own_puzzles where player_id = ? and due_at <= ? and rule like ? order by due_at, id limit 1";
    return database.scan(
        sql ->
            sql.first(
                query,
                OwnPuzzleStore::read,
                player,
                clock.millis(),
                rule.map(Rule::id).orElse("%")));
  }

  /** Those of some games that have not been searched for this player. */
  CompletableFuture<List<GameSummary>> unsearched(String player, List<GameSummary> games) {
    return database.scan(
        sql -> {
          List<GameSummary> unsearched = new ArrayList<>();
          for (GameSummary game : games) {
            if (!isSearched(sql, player, game.id())) {
              unsearched.add(game);
            }
          }
          return unsearched;
        });
  }

  /** Keeps what the search of a game found, unless another request has got there first. */
  CompletableFuture<?> add(String player, String game, List<Puzzle> found) {
    return writes.write(
        player,
        sql -> {
          if (isSearched(sql, player, game)) {
            return new int[0];
          }
          sql.update("insert into searched_games (player_id, game_id) values (?, ?)", player, game);
          return sql.updateEach(
              "insert into own_puzzles (id, player_id, game_id, rule, size, rating, moves, solution, motif, due_at) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
              found,
              puzzle ->
                  new Object[] {
                    puzzle.id(),
                    player,
                    game,
                    puzzle.rule(),
                    puzzle.size(),
                    puzzle.rating(),
                    puzzle.moves(),
                    puzzle.solution(),
                    puzzle.motif().orElseThrow(),
                    clock.millis()
                  });
        });
  }

  /** Puts a puzzle aside for a day, if it is this player's and is still open. */
  CompletableFuture<Integer> postpone(String player, String id) {
    long later = clock.millis() + COMES_BACK_AFTER.toMillis();
    return writes.write(
        player,
        sql ->
            sql.update(
                "update own_puzzles set due_at = ? where id = ? and player_id = ? and due_at is not null",
                later,
                id,
                player));
  }

  /** Puts a puzzle away for good, unless this comes right after a failed try or a hint. */
  CompletableFuture<Integer> solved(String player, String id) {
    return writes.write(
        player,
        sql ->
            sql.update(
                "update own_puzzles set due_at = null where id = ? and player_id = ? and due_at <= ?",
                id,
                player,
                clock.millis()));
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    return Map.of(
        "ownPuzzles",
        sql.list(
            "select id, game_id, moves from own_puzzles where player_id = ? order by id",
            row -> new Exported(row.getString(1), row.getString(2), row.getString(3)),
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from own_puzzles where player_id = ?", player);
    sql.update("delete from searched_games where player_id = ?", player);
  }

  private static boolean isSearched(Sql sql, String player, String game) throws SQLException {
    return !sql.texts(
            "select game_id from searched_games where player_id = ? and game_id = ?", player, game)
        .isEmpty();
  }

  private static Puzzle read(ResultSet row) throws SQLException {
    return new Puzzle(
        row.getString("id"),
        Sql.named(row, "rule", Rule.class).orElseThrow(),
        row.getInt("size"),
        row.getInt("rating"),
        row.getString("moves"),
        row.getString("solution"),
        Puzzle.Goal.WIN,
        Sql.named(row, "motif", Motif.class),
        Optional.of(new Puzzle.Origin(row.getString("player_id"), row.getString("game_id"))));
  }
}
