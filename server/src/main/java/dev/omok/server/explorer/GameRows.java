package dev.omok.server.explorer;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of all sources' games. Whoever adds some holds a lock that covers their source. */
final class GameRows {
  /**
   * @param fingerprint the same for two copies of one game
   * @param sgf null for a game of this server, which has its own record
   */
  record NewGame(long fingerprint, IndexedGame game, @Nullable String sgf, int bytes) {}

  private GameRows() {}

  static int count(Sql sql, String source) throws SQLException {
    String last =
        "select number from collected_games where source = ? order by number desc limit 1";
    return sql.first(last, row -> row.getInt(1) + 1, source).orElse(0);
  }

  /** Those that the source lacks, each once. */
  static List<NewGame> missing(Sql sql, String source, List<NewGame> games) throws SQLException {
    Map<Long, NewGame> missing = new LinkedHashMap<>();
    games.forEach(game -> missing.putIfAbsent(game.fingerprint, game));
    List<Object> values = new ArrayList<>(List.of(source));
    values.addAll(missing.keySet());
    String known =
        "select fingerprint from collected_games where source = ? and fingerprint in (?%s)";
    sql.list(
            known.formatted(", ?".repeat(missing.size() - 1)),
            row -> row.getLong(1),
            values.toArray())
        .forEach(missing::remove);
    return List.copyOf(missing.values());
  }

  /** Whether the source's record of this game is this very text. */
  static boolean hasRecord(Sql sql, String source, NewGame game) throws SQLException {
    String same = "select 1 from collected_games where source = ? and fingerprint = ? and sgf = ?";
    return sql.first(same, row -> true, source, game.fingerprint, game.sgf).isPresent();
  }

  static void append(Sql sql, String source, List<NewGame> games) throws SQLException {
    int first = count(sql, source);
    sql.updateEach(
        """
        insert into collected_games (source, number, fingerprint, rule, size, opening, result, black, white, event, played_on, game_id, sgf)
        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        """,
        IntStream.range(0, games.size()).boxed().toList(),
        i -> {
          NewGame added = games.get(i);
          IndexedGame game = added.game;
          return new @Nullable Object[] {
            source,
            first + i,
            added.fingerprint,
            game.rule(),
            game.size(),
            game.opening(),
            game.result(),
            game.black(),
            game.white(),
            game.event(),
            game.date(),
            game.gameId(),
            added.sgf
          };
        });
  }

  /**
   * @param texts those read so far, so that a name is in memory once
   */
  static List<IndexedGame> read(Sql sql, String source, int from, int to, Map<String, String> texts)
      throws SQLException {
    UnaryOperator<String> once = text -> texts.computeIfAbsent(text, same -> same);
    return sql.list(
        """
        select rule, size, opening, result, black, white, event, played_on, game_id
        from collected_games where source = ? and number >= ? and number < ? order by number
        """,
        row ->
            new IndexedGame(
                Sql.named(row, "rule", Rule.class).orElseThrow(),
                row.getInt("size"),
                row.getString("opening"),
                Sql.named(row, "result", IndexedGame.Winner.class).orElseThrow(),
                once.apply(row.getString("black")),
                once.apply(row.getString("white")),
                once.apply(row.getString("event")),
                once.apply(row.getString("played_on")),
                row.getString("game_id")),
        source,
        from,
        to);
  }

  static List<String> records(Sql sql, String source, int from, int to) throws SQLException {
    return sql.texts(
        "select sgf from collected_games where source = ? and number >= ? and number < ? order by number",
        source,
        from,
        to);
  }

  /** Deletes up to so many of the last games, and says whether any is left. */
  static boolean dropLast(Sql sql, String source, int games) throws SQLException {
    int left = count(sql, source) - games;
    sql.update("delete from collected_games where source = ? and number >= ?", source, left);
    return left > 0;
  }
}
