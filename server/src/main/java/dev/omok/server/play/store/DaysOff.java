package dev.omok.server.play.store;

import dev.omok.core.game.Action;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GameSummary;
import dev.omok.server.player.PlayerWrites;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Taking days off, which stops a player's clock in all their slow games. */
@Singleton
public final class DaysOff {
  public static final int PER_YEAR = 30;

  /**
   * @param daysLeft how many more can be taken now
   * @param until when the days that are being taken end
   */
  public record Allowance(int daysLeft, Optional<Instant> until) {}

  private final Database database;
  private final PlayerWrites writes;
  private final GameStore games;
  private final ServiceClock clock;

  public DaysOff(Database database, PlayerWrites writes, GameStore games, ServiceClock clock) {
    this.database = database;
    this.writes = writes;
    this.games = games;
    this.clock = clock;
  }

  public CompletableFuture<Allowance> of(String player) {
    return database.read(sql -> allowance(sql, player, clock.reading()));
  }

  /** Starts them now. Asking again for as many as are being taken changes nothing. */
  public CompletableFuture<Allowance> take(String player, int days) {
    return clock
        .now()
        .thenCompose(now -> writes.write(player, sql -> take(sql, player, days, now)));
  }

  /** Ends them now, and gives back the days that have not begun. */
  public CompletableFuture<Allowance> end(String player) {
    return clock.now().thenCompose(now -> writes.write(player, sql -> end(sql, player, now)));
  }

  private Allowance take(Sql sql, String player, int days, long now) throws SQLException {
    DaysOffStore.Absence current = DaysOffStore.current(sql, player, now).orElse(null);
    if (current == null) {
      int left = allowance(sql, player, now).daysLeft();
      if (days > left) {
        throw Refused.conflict(
            "no-days-left", "You have " + left + " of a year's " + PER_YEAR + " days off left.");
      }
      save(sql, player, new DaysOffStore.Absence(now, now + days * DaysOffStore.DAY_MS), now);
    } else if (current.days() != days) {
      throw Refused.conflict("already-off", "You are taking days off already. End them first.");
    }
    return allowance(sql, player, now);
  }

  private Allowance end(Sql sql, String player, long now) throws SQLException {
    DaysOffStore.Absence current = DaysOffStore.current(sql, player, now).orElse(null);
    if (current != null) {
      save(sql, player, new DaysOffStore.Absence(current.startsAt(), now), now);
    }
    return allowance(sql, player, now);
  }

  private void save(Sql sql, String player, DaysOffStore.Absence absence, long now)
      throws SQLException {
    DaysOffStore.save(sql, player, absence);
    // Nodes that lock games in the same order cannot deadlock.
    List<String> slow =
        GameLists.playedBy(sql, player).stream()
            .filter(game -> game.timeControl() instanceof TimeControl.Days)
            .map(GameSummary::id)
            .sorted()
            .toList();
    for (String id : slow) {
      games.act(sql, id, player, new Action.TakeDaysOff(absence.endsAt()), now);
    }
  }

  private Allowance allowance(Sql sql, String player, long now) throws SQLException {
    int taken =
        DaysOffStore.ofPastYear(sql, player, now).stream()
            .mapToInt(DaysOffStore.Absence::days)
            .sum();
    return new Allowance(
        PER_YEAR - taken,
        DaysOffStore.current(sql, player, now)
            .map(one -> Instant.ofEpochMilli(one.endsAt() + clock.pausedMs())));
  }
}
