package dev.omok.server.tournament;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Belongings;
import jakarta.inject.Singleton;
import java.sql.SQLException;

/** A guest who has entered a tournament is kept with it. */
@Singleton
final class EnteredTournaments implements Belongings {
  @Override
  public boolean anyOf(Sql sql, String player) throws SQLException {
    return !sql.texts("select player_id from entrants where player_id = ? limit 1", player)
        .isEmpty();
  }
}
