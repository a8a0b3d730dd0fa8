package dev.omok.server.play.api;

import dev.omok.core.game.Terms;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.store.GameLists;
import dev.omok.server.player.Caller;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;

/** Whether a player may start or join one more game. */
@Singleton
public final class NewGameLimits {

  /** A tenth of the lobby. */
  static final int MAX_CHALLENGES = 3;

  /** Per player. */
  static final RateLimit NEW_GAMES = new RateLimit(20, Duration.ofMinutes(1), "new games");

  private static final RateLimit NEW_GAMES_FROM_ADDRESS =
      new RateLimit(400, Duration.ofMinutes(1), "new games");
  private static final RateLimit CHALLENGES_FROM_ADDRESS =
      new RateLimit(150, Duration.ofMinutes(6), "challenges in the lobby");

  private final RateLimiter limits;
  private final GameLists lists;

  NewGameLimits(RateLimiter limits, GameLists lists) {
    this.limits = limits;
    this.lists = lists;
  }

  /** Throws unless the player may have a new game on these terms. It blocks. */
  public void checkNewGame(Caller caller, String address, Terms terms) {
    if (terms.rated()) {
      caller.checkAccount();
    }
    limits.spend(NEW_GAMES, caller.id());
    limits.spend(NEW_GAMES_FROM_ADDRESS, address);
    checkSeat(caller, "");
  }

  /** Throws unless the player may sit in one more game, or sits in this one already. It blocks. */
  void checkSeat(Caller caller, String gameId) {
    List<String> open = limits.areOn() ? lists.openGamesOf(caller.id()).join() : List.of();
    if (open.size() >= GameLists.MAX_OPEN_GAMES && !open.contains(gameId)) {
      throw Refused.overLimit(
              "too-many-games",
              "You have " + GameLists.MAX_OPEN_GAMES + " open games. Finish or abort one first.")
          .with("limit", GameLists.MAX_OPEN_GAMES);
    }
  }

  /** Throws if the player already has too many unanswered challenges to the same opponent. */
  void checkInvitation(int standing) {
    if (limits.areOn() && standing >= MAX_CHALLENGES) {
      throw Refused.overLimit(
          "already-challenged", "This player has yet to answer your earlier challenges.");
    }
  }

  /** Throws if the player or their address has too many challenges in the lobby. */
  void checkChallenge(int standing, String address) {
    if (limits.areOn() && standing >= MAX_CHALLENGES) {
      throw Refused.overLimit(
              "too-many-challenges",
              "You have " + MAX_CHALLENGES + " challenges in the lobby. Abort one first.")
          .with("limit", MAX_CHALLENGES);
    }
    limits.spend(CHALLENGES_FROM_ADDRESS, address);
  }
}
