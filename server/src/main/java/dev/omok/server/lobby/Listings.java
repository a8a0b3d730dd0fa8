package dev.omok.server.lobby;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.server.feed.Online;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameSummary;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.Player;
import dev.omok.server.rating.ShownRating;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The games that wait for a second player, as the lobby and quick match see them. */
@Singleton
@RegisterForReflection
final class Listings {
  /** A program may list a game and open no socket, and a browser needs a moment to open one. */
  private static final Duration JUST_CREATED = Duration.ofSeconds(10);

  private static final int MAX_CONSIDERED = 100;

  /**
   * @param away whether the challenger is not online, and so may not notice the game start. Nobody
   *     need be online for a slow game
   */
  record Challenge(@JsonUnwrapped GameSummary game, Optional<ShownRating> rating, boolean away) {}

  private final Online online;
  private final InstantSource wall;

  Listings(Online online, InstantSource wall) {
    this.online = online;
    this.wall = wall;
  }

  List<Challenge> describe(Sql sql, List<GameSummary> games) throws SQLException {
    List<Challenge> challenges = new ArrayList<>();
    for (GameSummary game : games) {
      boolean away =
          !(game.timeControl() instanceof TimeControl.Days)
              && game.updatedAt().plus(JUST_CREATED).isBefore(wall.instant())
              && !online.includes(sql, game.challenger().id());
      challenges.add(
          new Challenge(
              game, ShownRating.of(sql, game.challenger(), game.rule(), wall.millis()), away));
    }
    return challenges;
  }

  List<GameSummary> latest(Sql sql) throws SQLException {
    return GameLists.listed(sql, Status.WAITING, MAX_CONSIDERED);
  }

  /**
   * The listings that a search may join: those with its settings, by people who are free to play.
   */
  List<Search.Candidate> candidatesFor(Sql sql, Search search, List<GameSummary> listed)
      throws SQLException {
    List<Search.Candidate> candidates = new ArrayList<>();
    List<GameSummary> considered =
        search.isSlow()
            ? GameLists.slowListings(sql, search.settings(), search.rated(), MAX_CONSIDERED)
            : listed;
    for (Challenge challenge :
        describe(sql, considered.stream().filter(game -> mayFit(game, search)).toList())) {
      GameSummary summary = challenge.game();
      String creator = summary.challenger().id();
      if (!challenge.away()
          && fits(GameStore.read(sql, summary.id()), search)
          && (search.isSlow() || isFree(sql, creator))) {
        int rating = challenge.rating().map(ShownRating::rating).orElse(0);
        candidates.add(
            new Search.Candidate(
                creator, rating, summary.updatedAt().toEpochMilli(), summary.id()));
      }
    }
    return candidates;
  }

  private static boolean mayFit(GameSummary game, Search search) {
    Player creator = game.challenger();
    return game.rule() == search.settings().rule()
        && game.size() == search.settings().size()
        && !creator.bot()
        && !creator.id().equals(search.player());
  }

  private static boolean fits(Game game, Search search) {
    return game.settings().equals(search.settings()) && game.terms().equals(search.terms());
  }

  private static boolean isFree(Sql sql, String player) throws SQLException {
    return GameLists.playedBy(sql, player).stream().noneMatch(GameSummary::keepsPeopleBusy);
  }
}
