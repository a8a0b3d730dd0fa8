package dev.omok.server.lobby;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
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

/** The games that wait for a second player, as the lobby and the pool see them. */
@Singleton
@RegisterForReflection
final class Listings {
  /** A program may list a game and open no socket, and a browser needs a moment to open one. */
  private static final Duration JUST_CREATED = Duration.ofSeconds(10);

  private static final int MAX_CONSIDERED = 100;

  /**
   * @param away whether the challenger is not online, and so may not notice the game start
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
          game.updatedAt().plus(JUST_CREATED).isBefore(wall.instant())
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
   * Those of the listings that a search may join: its own kind, by a person who is free to play.
   */
  List<Seek.Candidate> candidatesFor(Sql sql, Seek seek, List<GameSummary> listed)
      throws SQLException {
    List<Seek.Candidate> candidates = new ArrayList<>();
    for (Challenge challenge :
        describe(sql, listed.stream().filter(game -> mayFit(game, seek)).toList())) {
      GameSummary summary = challenge.game();
      String creator = summary.challenger().id();
      if (!challenge.away()
          && fits(GameStore.read(sql, summary.id()), seek)
          && isFree(sql, creator)) {
        int rating = challenge.rating().map(ShownRating::rating).orElse(0);
        candidates.add(
            new Seek.Candidate(creator, rating, summary.updatedAt().toEpochMilli(), summary.id()));
      }
    }
    return candidates;
  }

  private static boolean mayFit(GameSummary game, Seek seek) {
    Player creator = game.challenger();
    return game.rule() == seek.settings().rule()
        && game.size() == seek.settings().size()
        && !creator.bot()
        && !creator.id().equals(seek.player());
  }

  private static boolean fits(Game game, Seek seek) {
    return game.settings().equals(seek.settings()) && game.terms().equals(seek.terms());
  }

  private static boolean isFree(Sql sql, String player) throws SQLException {
    return GameLists.playedBy(sql, player).stream().noneMatch(GameSummary::keepsPeopleBusy);
  }
}
