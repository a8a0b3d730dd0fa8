package dev.omok.server.play.store;

import dev.omok.core.game.Action;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.PlayerData;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The days off that players have taken. Times are on the service clock. */
@Singleton
public final class DaysOffStore implements PlayerData {
  static final long DAY_MS = Duration.ofDays(1).toMillis();

  /** Days that are taken come back this much later. */
  private static final long YEAR_MS = 365 * DAY_MS;

  /** Some days off in a row. */
  record Absence(long startsAt, long endsAt) {
    /** A day that was begun counts. */
    int days() {
      return (int) Math.max(1, (endsAt - startsAt + DAY_MS - 1) / DAY_MS);
    }
  }

  @RegisterForReflection
  record Exported(Instant from, Instant until) {}

  /** Those that still count. */
  static List<Absence> ofPastYear(Sql sql, String player, long now) throws SQLException {
    return sql.list(
        "select starts_at, ends_at from days_off where player_id = ? and starts_at > ? order by starts_at",
        row -> new Absence(row.getLong(1), row.getLong(2)),
        player,
        now - YEAR_MS);
  }

  static Optional<Absence> current(Sql sql, String player, long now) throws SQLException {
    return ofPastYear(sql, player, now).stream().filter(one -> one.endsAt() > now).findAny();
  }

  static void save(Sql sql, String player, Absence absence) throws SQLException {
    sql.update(
        "delete from days_off where player_id = ? and starts_at <= ?",
        player,
        absence.startsAt() - YEAR_MS);
    sql.update(
        """
        insert into days_off (player_id, starts_at, ends_at) values (?, ?, ?)
        on conflict (player_id, starts_at) do update set ends_at = excluded.ends_at
        """,
        player,
        absence.startsAt(),
        absence.endsAt());
  }

  /** The events that tell a game of days off which began before it did, if there are any. */
  static List<Event> follow(Sql sql, Game game, long now) throws SQLException {
    for (String player : game.status() == Status.PLAYING ? game.players() : List.<String>of()) {
      Absence absence = current(sql, player, now).orElse(null);
      if (absence != null
          && game.decide(player, new Action.TakeDaysOff(absence.endsAt()), now)
              instanceof Decision.Accepted told
          && !told.events().isEmpty()) {
        return told.events();
      }
    }
    return List.of();
  }

  @Override
  public Map<String, Object> export(Sql sql, String player) throws SQLException {
    long pausedMs = ServiceClock.pausedMs(sql);
    return Map.of(
        "daysOff",
        sql.list(
            "select starts_at, ends_at from days_off where player_id = ? order by starts_at",
            row ->
                new Exported(
                    Instant.ofEpochMilli(row.getLong(1) + pausedMs),
                    Instant.ofEpochMilli(row.getLong(2) + pausedMs)),
            player));
  }

  @Override
  public void erase(Sql sql, String player) throws SQLException {
    sql.update("delete from days_off where player_id = ?", player);
  }
}
