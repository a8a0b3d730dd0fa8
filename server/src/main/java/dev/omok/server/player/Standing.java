package dev.omok.server.player;

import dev.omok.server.platform.refusal.Refused;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;

/** A player, and until when the operator's sanctions on them last. */
public record Standing(Player player, long silencedUntil, long bannedUntil) {
  /** What to tell a player who is banned now. */
  public Optional<Refused> ban(long now) {
    return now < bannedUntil
        ? Optional.of(
            Refused.forbidden("banned", "The operator has banned you.")
                .with("until", Instant.ofEpochMilli(bannedUntil)))
        : Optional.empty();
  }

  public void checkMayPlay(long now) {
    Optional<Refused> ban = ban(now);
    if (ban.isPresent()) {
      throw ban.get();
    }
  }

  public void checkMaySpeak(long now) {
    checkMayPlay(now);
    checkSilence(silencedUntil, now);
  }

  static void checkSilence(long until, long now) {
    if (now < until) {
      throw Refused.forbidden("silenced", "The operator has silenced you.")
          .with("until", Instant.ofEpochMilli(until));
    }
  }

  static Standing read(ResultSet row) throws SQLException {
    return new Standing(
        Player.read(row), row.getLong("silenced_until"), row.getLong("banned_until"));
  }
}
