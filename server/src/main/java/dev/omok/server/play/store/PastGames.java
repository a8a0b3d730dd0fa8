package dev.omok.server.play.store;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameSummary;
import java.sql.SQLException;
import java.util.List;

/** Finished games across players. */
public final class PastGames {
  /** The fewest stones that hold a five. A shorter game is nothing to look at. */
  private static final int MIN_PLIES = 9;

  /** One player's results against another. */
  public record HeadToHead(int wins, int draws, int losses) {}

  private PastGames() {}

  /** Those of the public games that ended last which are long enough, the latest first. */
  public static List<GameSummary> latestPublic(Sql sql, int lookedAt) throws SQLException {
    String query =
        "select * from games g where over_at is not null and "
            + PublicGames.CONDITION
            + " order by over_at desc, id limit ?";
    return GameLists.list(sql, query, lookedAt).stream()
        .filter(game -> game.plies() >= MIN_PLIES)
        .toList();
  }

  /** It counts games that are not public too, so only these two may be told. */
  public static HeadToHead between(Sql sql, String player, String opponent) throws SQLException {
    HeadToHead asBlack = ofBlack(sql, player, opponent);
    HeadToHead asWhite = ofBlack(sql, opponent, player);
    return new HeadToHead(
        asBlack.wins + asWhite.losses,
        asBlack.draws + asWhite.draws,
        asBlack.losses + asWhite.wins);
  }

  private static HeadToHead ofBlack(Sql sql, String black, String white) throws SQLException {
    return sql.first(
            """
            select count(case when winner = 'black' then 1 end),
                   count(case when reason in ('agreement', 'full', 'passes') then 1 end),
                   count(case when winner = 'white' then 1 end)
            from games where black_id = ? and white_id = ? and over_at is not null
            """,
            row -> new HeadToHead(row.getInt(1), row.getInt(2), row.getInt(3)),
            black,
            white)
        .orElseThrow();
  }
}
