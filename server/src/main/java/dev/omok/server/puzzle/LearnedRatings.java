package dev.omok.server.puzzle;

import dev.omok.league.rating.Rating;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The ratings of the catalogue's puzzles, as first tries have corrected them. */
@Singleton
final class LearnedRatings {
  /** How uncertain the catalogue's estimate is taken to be. */
  private static final double ESTIMATES_DEVIATION = 150;

  /** Choosing a puzzle looks at all ratings, so it uses a copy that is up to this old. */
  private static final Duration FRESH = Duration.ofMinutes(1);

  private record Copy(Map<String, Integer> ratings, long readAt) {}

  private final Database database;
  private final InstantSource clock;
  private Copy copy = new Copy(Map.of(), Long.MIN_VALUE);

  LearnedRatings(Database database, InstantSource clock) {
    this.database = database;
    this.clock = clock;
  }

  /** What a write must hold to change a puzzle's rating. */
  static String lockOn(Puzzle puzzle) {
    return "puzzle " + puzzle.id();
  }

  static Rating read(Sql sql, Puzzle puzzle) throws SQLException {
    return sql.first(
            "select rating, deviation, volatility from learned_puzzle_ratings where puzzle_id = ?",
            row -> new Rating(row.getDouble(1), row.getDouble(2), row.getDouble(3)),
            puzzle.id())
        .orElse(new Rating(puzzle.rating(), ESTIMATES_DEVIATION, Rating.START.volatility()));
  }

  static void save(Sql sql, Puzzle puzzle, Rating rating) throws SQLException {
    sql.update("delete from learned_puzzle_ratings where puzzle_id = ?", puzzle.id());
    sql.update(
        "insert into learned_puzzle_ratings (puzzle_id, rating, deviation, volatility) values (?, ?, ?, ?)",
        puzzle.id(),
        rating.value(),
        rating.deviation(),
        rating.volatility());
  }

  /** The puzzle with its rating of this moment. */
  Puzzle current(Puzzle puzzle) {
    return puzzle.rated((int) Math.round(database.read(sql -> read(sql, puzzle)).join().value()));
  }

  /** Gives any puzzle its rating of a moment ago. */
  synchronized UnaryOperator<Puzzle> recent() {
    long now = clock.millis();
    if (copy.readAt() < now - FRESH.toMillis()) {
      copy = new Copy(database.scan(LearnedRatings::all).join(), now);
    }
    Map<String, Integer> ratings = copy.ratings();
    return puzzle -> puzzle.rated(ratings.getOrDefault(puzzle.id(), puzzle.rating()));
  }

  private static Map<String, Integer> all(Sql sql) throws SQLException {
    return sql
        .list(
            "select puzzle_id, rating from learned_puzzle_ratings",
            row -> Map.entry(row.getString(1), (int) Math.round(row.getDouble(2))))
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }
}
