package dev.omok.server.play;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/**
 * The ends of games that a feature has yet to hear of. Each is stored by the transaction that ends
 * its game, and taken by the one that applies its effect: exactly once, on any node, across
 * crashes.
 */
public final class Endings {
  /** The feature that hears of rated games that were played, and the topic of the signal to it. */
  public static final String RATINGS = "ratings";

  /** Likewise, for every game that a tournament paired. */
  public static final String TOURNAMENTS = "tournaments";

  /** A game that is over; no winner means a draw. */
  public record Ending(
      String gameId,
      Rule rule,
      ByColor<String> players,
      Optional<Color> winner,
      Result.Reason reason,
      long at) {}

  private Endings() {}

  public static boolean areWaiting(Sql sql, String feature) throws SQLException {
    return !sql.texts("select game_id from endings where feature = ? limit 1", feature).isEmpty();
  }

  /** Removes and gives the oldest. The transaction must hold the feature's name as a key. */
  public static List<Ending> take(Sql sql, String feature, int limit) throws SQLException {
    List<Ending> oldest =
        sql.list(
            """
            select g.id, g.rule, g.black_id, g.white_id, g.winner, g.reason, e.ended_at
            from endings e join games g on g.id = e.game_id
            where e.feature = ? order by e.ended_at, e.game_id limit ?
            """,
            row ->
                new Ending(
                    row.getString("id"),
                    Sql.named(row, "rule", Rule.class).orElseThrow(),
                    new ByColor<>(row.getString("black_id"), row.getString("white_id")),
                    Sql.named(row, "winner", Color.class),
                    Sql.named(row, "reason", Result.Reason.class).orElseThrow(),
                    row.getLong("ended_at")),
            feature,
            limit);
    sql.updateEach(
        "delete from endings where feature = ? and game_id = ?",
        oldest,
        ending -> new Object[] {feature, ending.gameId()});
    return oldest;
  }

  static void store(Sql sql, List<Append> ended) throws SQLException {
    store(sql, RATINGS, ended.stream().filter(append -> counts(append.after())).toList());
    store(
        sql,
        TOURNAMENTS,
        ended.stream().filter(append -> append.after().terms().tournament() != null).toList());
  }

  private static void store(Sql sql, String feature, List<Append> ended) throws SQLException {
    sql.updateEach(
        "insert into endings (feature, game_id, ended_at) values (?, ?, ?)",
        ended,
        append -> new Object[] {feature, append.gameId(), append.wallTime()});
    if (!ended.isEmpty()) {
      sql.broadcast(new Signal(feature, "", 0));
    }
  }

  /** Until both have moved, either could have aborted, and nothing has been played. */
  private static boolean counts(Game game) {
    Result.Reason reason = game.result().orElseThrow().reason();
    return game.terms().rated()
        && game.bothHaveMoved()
        && reason != Result.Reason.ABORTED
        && reason != Result.Reason.EXPIRED
        && reason != Result.Reason.FORFEIT;
  }
}
