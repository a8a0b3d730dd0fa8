package dev.omok.server.play.store;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Signal;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.ByColor;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;

/**
 * The ended games that one feature has yet to hear of. A feature registers by producing one of
 * these as a bean. A game is added by the transaction that ends it, and taken by the one that
 * applies its effect: exactly once, on any node, across crashes.
 *
 * @param feature a name that is stored, and the topic of the signal that games are waiting
 * @param concerns which ended games the feature must hear of
 */
public record Endings(String feature, Predicate<Game> concerns) {
  public boolean areWaiting(Sql sql) throws SQLException {
    return !sql.texts("select game_id from endings where feature = ? limit 1", feature).isEmpty();
  }

  /** Removes and gives the oldest. The transaction must hold the feature's name as a key. */
  public List<EndedGame> take(Sql sql, int limit) throws SQLException {
    List<EndedGame> oldest =
        sql.list(
            """
            select g.id, g.rule, g.black_id, g.white_id, g.winner, g.reason, e.ended_at
            from endings e join games g on g.id = e.game_id
            where e.feature = ? order by e.ended_at, e.game_id limit ?
            """,
            row ->
                new EndedGame(
                    row.getString("id"),
                    Sql.named(row, "rule", Rule.class).orElseThrow(),
                    new ByColor<>(row.getString("black_id"), row.getString("white_id")),
                    Sql.named(row, "winner", Color.class),
                    Sql.named(row, "reason", Result.Reason.class).orElseThrow(),
                    row.getLong("ended_at")),
            feature,
            limit);
    remove(sql, oldest.stream().map(EndedGame::gameId).toList());
    return oldest;
  }

  /**
   * The oldest games' ids, for a feature that works outside the writer and can repeat its effect.
   */
  public List<String> peek(Sql sql, int limit) throws SQLException {
    return sql.texts(
        "select game_id from endings where feature = ? order by ended_at, game_id limit ?",
        feature,
        limit);
  }

  public void remove(Sql sql, List<String> ids) throws SQLException {
    sql.updateEach(
        "delete from endings where feature = ? and game_id = ?",
        ids,
        id -> new Object[] {feature, id});
  }

  void add(Sql sql, List<Append> ended) throws SQLException {
    List<Append> wanted = ended.stream().filter(append -> concerns.test(append.after())).toList();
    sql.updateEach(
        "insert into endings (feature, game_id, ended_at) values (?, ?, ?)",
        wanted,
        append -> new Object[] {feature, append.gameId(), append.wallTime()});
    if (!wanted.isEmpty()) {
      sql.broadcast(new Signal(feature, ""));
    }
  }
}
