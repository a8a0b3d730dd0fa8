package dev.omok.server.tournament;

import dev.omok.server.platform.db.Sql;
import dev.omok.server.tournament.Entrant.Participation;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of entrants. A change says whether it changed anything. */
final class EntrantStore {
  private EntrantStore() {}

  static List<Entrant> of(Sql sql, String id) throws SQLException {
    return sql.list(
        "select * from entrants where tournament_id = ? order by number",
        row ->
            new Entrant(
                row.getString("player_id"),
                row.getInt("number"),
                row.getString("name"),
                row.getObject("rating") == null ? null : row.getInt("rating"),
                Sql.named(row, "state", Participation.class).orElseThrow(),
                row.getInt("departure")),
        id);
  }

  static int count(Sql sql, String id) throws SQLException {
    return sql.first(
            "select count(*) from entrants where tournament_id = ?", row -> row.getInt(1), id)
        .orElseThrow();
  }

  static boolean has(Sql sql, String id, String player) throws SQLException {
    return !sql.texts(
            "select state from entrants where tournament_id = ? and player_id = ?", id, player)
        .isEmpty();
  }

  static void add(
      Sql sql, String id, String player, @Nullable String name, @Nullable Integer rating)
      throws SQLException {
    sql.update(
        """
        insert into entrants (tournament_id, player_id, state, number)
        select ?, ?, ?, coalesce(max(number), 0) + 1 from entrants where tournament_id = ?
        """,
        id,
        player,
        Participation.ACTIVE,
        id);
    describe(sql, id, player, name, rating);
  }

  static void describe(
      Sql sql, String id, String player, @Nullable String name, @Nullable Integer rating)
      throws SQLException {
    sql.update(
        "update entrants set name = ?, rating = ? where tournament_id = ? and player_id = ?",
        name,
        rating,
        id,
        player);
  }

  static boolean move(Sql sql, String id, String player, Participation from, Participation to)
      throws SQLException {
    return from != to
        && sql.update(
                """
                update entrants set state = ?, departure = case when ? then 0 when departure > 0 then departure
                  else (select max(e.departure) + 1 from entrants e where e.tournament_id = ?) end
                where tournament_id = ? and player_id = ? and state = ?
                """,
                to,
                to == Participation.ACTIVE,
                id,
                id,
                player,
                from)
            > 0;
  }

  /** Someone who has not been paired leaves no trace. Someone who was removed stays so. */
  static boolean withdraw(Sql sql, String id, String player) throws SQLException {
    return forget(sql, id, player)
        || move(sql, id, player, Participation.ACTIVE, Participation.WITHDRAWN)
        || move(sql, id, player, Participation.ABSENT, Participation.WITHDRAWN);
  }

  /** Deletes an entrant, unless they were removed or are in a round that has started. */
  static boolean forget(Sql sql, String id, String player) throws SQLException {
    return sql.update(
            """
            delete from entrants where tournament_id = ? and player_id = ? and state <> ? and not exists
              (select 1 from pairings p join tournaments t on t.id = p.tournament_id
               where t.id = ? and p.round <= t.round and ? in (p.first_id, p.second_id))
            """,
            id,
            player,
            Participation.REMOVED,
            id,
            player)
        > 0;
  }
}
