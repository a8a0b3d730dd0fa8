package dev.omok.server.play.store;

import dev.omok.core.format.Result;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game that is over, for a feature that keeps an index of them.
 *
 * @param isPublic as {@link PublicGames} says, which no longer changes
 */
public record FinishedGame(String id, Game game, Instant createdAt, boolean isPublic) {
  /** The next finished games in the order of their ids. */
  public static List<String> idsAfter(Sql sql, String id, int limit) throws SQLException {
    return sql.texts(
        "select id from games where id > ? and over_at is not null order by id limit ?", id, limit);
  }

  public static List<FinishedGame> read(Sql sql, List<String> ids) throws SQLException {
    List<FinishedGame> games = new ArrayList<>();
    for (String id : ids) {
      List<Event> events = GameStore.events(sql, id, 0);
      if (!events.isEmpty()) {
        long createdAt =
            sql.first("select created_at from games where id = ?", row -> row.getLong(1), id)
                .orElseThrow();
        games.add(
            new FinishedGame(
                id,
                Game.replay(events),
                Instant.ofEpochMilli(createdAt),
                PublicGames.includes(sql, id)));
      }
    }
    return games;
  }

  /** As a record states it; null for a game that is not over, or ended without a result. */
  public static @Nullable Result resultOf(Game game) {
    return game.result()
        .map(result -> GameRecords.result(result.winner(), result.reason()))
        .orElse(null);
  }
}
