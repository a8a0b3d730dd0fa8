package dev.omok.server.rating;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.db.Sql;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Gives back the points that players have lately lost to a cheater. */
final class Refunds {
  private static final Duration RECENT = Duration.ofDays(30);

  /**
   * How far a refund may lift a rating above both today's and the one that was lost. Later games
   * have already made up for much of an old loss, above all in a provisional rating.
   */
  private static final int MAX_SURPLUS = 30;

  private static final String LOSSES =
      " opponent_id = ? and played_at >= ? and rating_after < rating_before and not refunded";

  record Refund(Instant at, int points) {}

  /**
   * @param peak the highest rating that the player had before one of the losses
   */
  private record Claim(String player, Rule rule, int lost, int peak) {
    int pointsFor(int rating) {
      return Math.min(lost, Math.max(0, peak - rating) + MAX_SURPLUS);
    }
  }

  private Refunds() {}

  /** Each loss is refunded once. The transaction must hold the ratings' key. */
  static void payVictimsOf(Sql sql, String cheater, long now) throws SQLException {
    long since = now - RECENT.toMillis();
    List<Claim> claims =
        sql.list(
            "select player_id, rule, sum(rating_before - rating_after), max(rating_before) from rating_changes where"
                + LOSSES
                + " group by player_id, rule",
            row ->
                new Claim(
                    row.getString(1),
                    Sql.named(row, "rule", Rule.class).orElseThrow(),
                    row.getInt(3),
                    row.getInt(4)),
            cheater,
            since);
    for (Claim claim : claims) {
      PlayerRating victim = RatingStore.current(sql, claim.player(), claim.rule(), now);
      int points = claim.pointsFor(PlayerRating.rounded(victim.rating().value()));
      sql.update(
          "update ratings set rating = rating + ?, refund = ?, refunded_at = ? where player_id = ? and rule = ?",
          points,
          points,
          now,
          claim.player(),
          claim.rule());
    }
    sql.update("update rating_changes set refunded = true where" + LOSSES, cheater, since);
  }

  /** A rating's latest refund, while it is recent. */
  static Optional<Refund> latest(Sql sql, PlayerRating rating, long now) throws SQLException {
    return sql.first(
        "select refunded_at, refund from ratings where player_id = ? and rule = ? and refund > 0 and refunded_at >= ?",
        row -> new Refund(Instant.ofEpochMilli(row.getLong(1)), row.getInt(2)),
        rating.player(),
        rating.rule(),
        now - RECENT.toMillis());
  }
}
