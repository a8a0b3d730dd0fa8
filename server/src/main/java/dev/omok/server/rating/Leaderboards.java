package dev.omok.server.rating;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import dev.omok.league.rating.Rating;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Standing;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Who is ranked, and in what order. */
@Singleton
final class Leaderboards {
  private static final int LEADERS = 100;
  private static final Duration ACTIVE_FOR = Duration.ofDays(30);

  /** Different people, so that a second account or a bot of one's own is not enough. */
  static final int MIN_OPPONENTS = 5;

  /** What keeps a player off a leaderboard. A ban does too, but is not shown. */
  enum WhyUnranked implements Named {
    BOT,
    PROVISIONAL,
    FEW_OPPONENTS,
    INACTIVE
  }

  record Leader(int rank, Player player, int rating, int games) {}

  private final Database database;
  private final InstantSource wall;

  Leaderboards(Database database, InstantSource wall) {
    this.database = database;
    this.wall = wall;
  }

  static List<WhyUnranked> whyUnranked(Player player, PlayerRating rating, long now) {
    if (player.bot()) {
      return List.of(WhyUnranked.BOT);
    }
    List<WhyUnranked> whyUnranked = new ArrayList<>();
    if (rating.at(now).isProvisional()) {
      whyUnranked.add(WhyUnranked.PROVISIONAL);
    }
    if (rating.opponents() < MIN_OPPONENTS) {
      whyUnranked.add(WhyUnranked.FEW_OPPONENTS);
    }
    if (rating.playedAt() < now - ACTIVE_FOR.toMillis()) {
      whyUnranked.add(WhyUnranked.INACTIVE);
    }
    return whyUnranked;
  }

  List<Leader> of(Rule rule) {
    return database.scan(sql -> leaders(sql, rule, wall.millis())).join();
  }

  private static List<Leader> leaders(Sql sql, Rule rule, long now) throws SQLException {
    // More than are shown, since some are bots or banned.
    List<PlayerRating> best =
        sql.list(
            """
            select * from ratings where rule = ? and played_at >= ? and deviation < ? and opponents >= ?
            order by rating desc, player_id limit ?
            """,
            RatingStore::read,
            rule,
            now - ACTIVE_FOR.toMillis(),
            Rating.PROVISIONAL_DEVIATION,
            MIN_OPPONENTS,
            5 * LEADERS);
    Map<String, Standing> standings =
        PlayerStore.standings(sql, best.stream().map(PlayerRating::player));
    List<Leader> leaders = new ArrayList<>();
    for (PlayerRating one : best) {
      Standing standing = requireNonNull(standings.get(one.player()));
      if (leaders.size() < LEADERS
          && whyUnranked(standing.player(), one, now).isEmpty()
          && standing.ban(now).isEmpty()) {
        int rating = PlayerRating.rounded(one.rating().value());
        leaders.add(new Leader(leaders.size() + 1, standing.player(), rating, one.games()));
      }
    }
    return leaders;
  }
}
