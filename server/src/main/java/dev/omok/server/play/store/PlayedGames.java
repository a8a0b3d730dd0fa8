package dev.omok.server.play.store;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Belongings;
import jakarta.inject.Singleton;
import java.sql.SQLException;

/** A guest who has sat in a game is kept with it. */
@Singleton
final class PlayedGames implements Belongings {
  @Override
  public boolean anyOf(Sql sql, String player) throws SQLException {
    String any =
        "select id from games where black_id = ? union all select id from games where white_id = ? limit 1";
    return !sql.texts(any, player, player).isEmpty();
  }
}
