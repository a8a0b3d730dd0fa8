package dev.omok.server.player;

import dev.omok.server.http.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/** A player, and until when the operator's sanctions on them last. */
public record Standing(Player player, long silencedUntil, long bannedUntil) {
  /** What to tell a player who is banned now. */
  public Optional<Problem> ban(long now) {
    return now < bannedUntil
        ? Optional.of(
            new Problem(403, "banned", "The operator has banned you.")
                .with("until", Instant.ofEpochMilli(bannedUntil)))
        : Optional.empty();
  }

  static Standing read(ResultSet row) throws SQLException {
    return new Standing(
        Player.read(row), row.getLong("silenced_until"), row.getLong("banned_until"));
  }
}
