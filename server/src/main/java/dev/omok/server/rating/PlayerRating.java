package dev.omok.server.rating;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import dev.omok.league.rating.Rating;
import dev.omok.league.rating.Rivalry;
import dev.omok.server.play.ByColor;
import dev.omok.server.play.store.EndedGame;
import java.time.Duration;

/**
 * A player's rating under one rule as their last game left it, with their results by colour.
 *
 * @param opponents how many different people they have played for it
 */
record PlayerRating(
    String player, Rule rule, Rating rating, long playedAt, ByColor<Tally> results, int opponents) {
  record Tally(int wins, int draws, int losses) {
    static final Tally NONE = new Tally(0, 0, 0);

    Tally plus(double score) {
      return new Tally(
          wins + (score == 1 ? 1 : 0),
          draws + (score == 0.5 ? 1 : 0),
          losses + (score == 0 ? 1 : 0));
    }

    int games() {
      return wins + draws + losses;
    }
  }

  static PlayerRating first(String player, Rule rule, long now) {
    return new PlayerRating(player, rule, Rating.START, now, ByColor.of(seat -> Tally.NONE), 0);
  }

  /** A rating as it is shown. */
  static int rounded(double rating) {
    return (int) Math.round(rating);
  }

  int games() {
    return results.black().games() + results.white().games();
  }

  Rating at(long time) {
    return rating.afterRest(Duration.ofMillis(time - playedAt));
  }

  /** 1 for a win, 0 for a draw and -1 for a loss. */
  static int signOfResult(EndedGame game, Color seat) {
    return game.winner().map(winner -> winner == seat ? 1 : -1).orElse(0);
  }

  PlayerRating withNewOpponent() {
    return new PlayerRating(player, rule, rating, playedAt, results, opponents + 1);
  }

  PlayerRating after(EndedGame game, Color seat, PlayerRating opponent, Rivalry rivalry) {
    double score = (signOfResult(game, seat) + 1) / 2.0;
    return new PlayerRating(
        player,
        rule,
        at(game.at()).afterGame(opponent.at(game.at()), score, rivalry),
        Math.max(playedAt, game.at()),
        ByColor.of(color -> color == seat ? results.get(color).plus(score) : results.get(color)),
        opponents);
  }
}
