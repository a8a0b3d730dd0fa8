package dev.omok.server.rating;

import dev.omok.core.rules.Rule;
import dev.omok.league.rating.Rating;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.sql.SQLException;
import java.util.Optional;

/** A rating as lists show it. */
@RegisterForReflection
public record ShownRating(int rating, boolean provisional) {
  /** Today's, which only an account has. */
  public static Optional<ShownRating> of(Sql sql, Player player, Rule rule, long now)
      throws SQLException {
    if (!player.hasAccount()) {
      return Optional.empty();
    }
    Rating today = RatingStore.current(sql, player.id(), rule, now).at(now);
    return Optional.of(new ShownRating(PlayerRating.rounded(today.value()), today.isProvisional()));
  }
}
