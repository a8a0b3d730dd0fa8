package dev.omok.server.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** A player as the operator sees them: one who is erased has a name for as long as it is kept. */
public record Subject(@JsonUnwrapped Player player, boolean erased) {
  public static Optional<Subject> find(Sql sql, String id) throws SQLException {
    return sql.first("select * from players where id = ?", Subject::read, id);
  }

  public static Subject of(Sql sql, String id) throws SQLException {
    return find(sql, id).orElseGet(() -> new Subject(new Player(id, ""), true));
  }

  /** The people with this text in their name: exact matches first, then the latest to be seen. */
  public static List<Subject> named(Sql sql, String name, Page page) throws SQLException {

    return sql.list(
        """
        select * from players p
        where lower(coalesce(kept_name, name)) like lower(?) escape '!' and id not like 'computer-%'
        order by case when lower(coalesce(kept_name, name)) = lower(?) then 0 else 1 end,
                 coalesce((select max(seen_at) from tokens t where t.player_id = p.id), 0) desc, id
        limit ? offset ?
        """,
        Subject::read,
        "%" + name.replaceAll("[%_!]", "!$0") + "%",
        name,
        page.limit(),
        page.offset());
  }

  /** Whether nothing is left that a sanction could apply to. */
  public boolean forgotten() {
    return player.name().isEmpty();
  }

  private static Subject read(ResultSet row) throws SQLException {
    Player player = Player.read(row);
    String kept = row.getString("kept_name");
    return new Subject(
        kept == null ? player : new Player(player.id(), kept), player.name().isEmpty());
  }
}
