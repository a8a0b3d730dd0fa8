package dev.omok.server.feed;

import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.util.List;

/** A feature's share of what a feed says when it opens. Every bean of this type is asked. */
public interface PendingNews {
  List<News> pendingFor(Sql sql, String player) throws SQLException;
}
