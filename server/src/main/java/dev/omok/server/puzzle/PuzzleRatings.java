package dev.omok.server.puzzle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.league.rating.Rating;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.PlayerData;
import dev.omok.server.player.PlayerWrites;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Players' puzzle ratings. A first try at a puzzle of the catalogue is a game against it. */
@Singleton
@RegisterForReflection
final class PuzzleRatings implements PlayerData {
  /** About a win in two. It is so uncertain that a strong player leaves it in a few puzzles. */
  private static final Rating START =
      new Rating(800, Rating.START.deviation(), Rating.START.volatility());

  static final PuzzleRating NEWCOMER = new Stored(START, 0, 0).score();

  record PuzzleRating(int rating, boolean provisional, int solved, int failed) {}

  /**
   * A player's score now, and what their first try at a puzzle did to it.
   *
   * @param repeated whether that try had been counted before
   */
  record RatedTry(
      @JsonUnwrapped PuzzleRating score, TryResult firstTry, int change, boolean repeated) {}

  /**
   * @param mended whether it has since been solved on a retry
   */
  record Tried(String puzzle, TryResult outcome, int change, boolean mended, Instant playedAt) {}

  /**
   * How the player came to a puzzle, which only they know.
   *
   * @param themeKnown whether they had asked for its motif
   * @param retry whether they came back to it, and have needed no help or second try since
   */
  record Occasion(boolean themeKnown, boolean retry) {}

  private record Stored(Rating rating, int solved, int failed) {
    PuzzleRating score() {
      return new PuzzleRating(
          (int) Math.round(rating.value()), rating.isProvisional(), solved, failed);
    }
  }

  private final Database database;
  private final PlayerWrites writes;
  private final InstantSource clock;

  PuzzleRatings(Database database, PlayerWrites writes, InstantSource clock) {
    this.database = database;
    this.writes = writes;
    this.clock = clock;
  }

  CompletableFuture<PuzzleRating> of(String player) {
    return database.scan(sql -> stored(sql, player).score());
  }

  /** There are at most as many as the catalogue has puzzles. */
  CompletableFuture<Set<String>> tried(String player) {
    return database.scan(
        sql ->
            Set.copyOf(
                sql.texts("select puzzle_id from puzzle_results where player_id = ?", player)));
  }

  CompletableFuture<List<Tried>> history(String player, boolean unsolved, Page page) {
    String query =
        "select * from puzzle_results where player_id = ?"
            + (unsolved ? " and outcome <> 'solved' and not mended" : "")
            + " order by played_at desc, puzzle_id limit ? offset ?";
    return database.scan(
        sql -> sql.list(query, PuzzleRatings::tried, player, page.limit(), page.offset()));
  }

  /** Only the first outcome counts, so a repeat gives the same answer. */
  CompletableFuture<RatedTry> record(
      String player, Puzzle puzzle, TryResult outcome, Occasion occasion) {
    return writes.write(
        player,
        List.of(LearnedRatings.lockOn(puzzle)),
        sql -> {
          Stored before = stored(sql, player);
          Optional<Tried> earlier =
              sql.first(
                  "select * from puzzle_results where player_id = ? and puzzle_id = ?",
                  PuzzleRatings::tried,
                  player,
                  puzzle.id());
          if (earlier.isPresent()) {
            if (occasion.retry() && outcome == TryResult.SOLVED) {
              sql.update(
                  "update puzzle_results set mended = true where player_id = ? and puzzle_id = ? and outcome <> 'solved'",
                  player,
                  puzzle.id());
            }
            return new RatedTry(
                before.score(), earlier.get().outcome(), earlier.get().change(), true);
          }
          Stored after =
              outcome == TryResult.HELPED
                  ? before
                  : rate(sql, player, before, puzzle, outcome == TryResult.SOLVED, occasion);
          int change = after.score().rating() - before.score().rating();
          sql.update(
              "insert into puzzle_results (player_id, puzzle_id, outcome, rating_change, played_at) values (?, ?, ?, ?, ?)",
              player,
              puzzle.id(),
              outcome,
              change,
              clock.millis());
          return new RatedTry(after.score(), outcome, change, false);
        });
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    String results = "select * from puzzle_results where player_id = ? order by played_at";
    return Map.of(
        "puzzleRating",
        stored(sql, player).score(),
        "puzzleResults",
        sql.list(results, PuzzleRatings::tried, player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from puzzle_results where player_id = ?", player);
    sql.update("delete from puzzle_ratings where player_id = ?", player);
  }

  private Stored rate(
      Sql sql, String player, Stored before, Puzzle puzzle, boolean solved, Occasion occasion)
      throws SQLException {
    int won = solved ? 1 : 0;
    // The task says that a puzzle is a defence, so asking for one gives nothing away.
    boolean hinted = occasion.themeKnown() && puzzle.goal() == Puzzle.Goal.WIN;
    FirstTry game = new FirstTry(before.rating(), LearnedRatings.read(sql, puzzle), solved, hinted);
    if (!game.puzzleAfter().equals(game.puzzle())) {
      LearnedRatings.save(sql, puzzle, game.puzzleAfter());
    }
    Rating rating = game.playerAfter();
    Stored after = new Stored(rating, before.solved() + won, before.failed() + 1 - won);
    sql.update("delete from puzzle_ratings where player_id = ?", player);
    sql.update(
        "insert into puzzle_ratings (player_id, rating, deviation, volatility, played_at, solved, failed) values (?, ?, ?, ?, ?, ?, ?)",
        player,
        rating.value(),
        rating.deviation(),
        rating.volatility(),
        clock.millis(),
        after.solved(),
        after.failed());
    return after;
  }

  private Stored stored(Sql sql, String player) throws SQLException {
    return sql.first(
            "select * from puzzle_ratings where player_id = ?",
            row -> {
              Rating then =
                  new Rating(
                      row.getDouble("rating"),
                      row.getDouble("deviation"),
                      row.getDouble("volatility"));
              Duration rest = Duration.ofMillis(clock.millis() - row.getLong("played_at"));
              return new Stored(then.afterRest(rest), row.getInt("solved"), row.getInt("failed"));
            },
            player)
        .orElse(new Stored(START, 0, 0));
  }

  private static Tried tried(ResultSet row) throws SQLException {
    return new Tried(
        row.getString("puzzle_id"),
        Sql.named(row, "outcome", TryResult.class).orElseThrow(),
        row.getInt("rating_change"),
        row.getBoolean("mended"),
        Instant.ofEpochMilli(row.getLong("played_at")));
  }
}
