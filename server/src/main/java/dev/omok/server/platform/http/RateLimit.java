package dev.omok.server.platform.http;

import java.time.Duration;

/** The limits that have yet to move into their features. */
public final class RateLimit {
  private RateLimit() {}

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit NEW_PLAYERS =
      new dev.omok.server.platform.limits.RateLimit(300, Duration.ofMinutes(10), "new players");

  /** Per address; guessing a transfer code must be hopeless. */
  public static final dev.omok.server.platform.limits.RateLimit TRANSFERS =
      new dev.omok.server.platform.limits.RateLimit(150, Duration.ofMinutes(1), "transfer codes");

  /** Per player. */
  public static final dev.omok.server.platform.limits.RateLimit NEW_GAMES =
      new dev.omok.server.platform.limits.RateLimit(20, Duration.ofMinutes(1), "new games");

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit NEW_GAMES_FROM_ADDRESS =
      new dev.omok.server.platform.limits.RateLimit(400, Duration.ofMinutes(1), "new games");

  /** Per player; each is remembered for an hour. */
  public static final dev.omok.server.platform.limits.RateLimit CANCELLATIONS =
      new dev.omok.server.platform.limits.RateLimit(
          60, Duration.ofMinutes(1), "cancelled searches");

  /** Per player. */
  public static final dev.omok.server.platform.limits.RateLimit CHAT =
      new dev.omok.server.platform.limits.RateLimit(5, Duration.ofSeconds(10), "chat messages");

  /** Per player; a new name is sent to every socket of their games. */
  public static final dev.omok.server.platform.limits.RateLimit RENAMES =
      new dev.omok.server.platform.limits.RateLimit(10, Duration.ofMinutes(1), "changes of name");

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit CHALLENGES =
      new dev.omok.server.platform.limits.RateLimit(
          150, Duration.ofMinutes(6), "challenges in the lobby");

  /** Per address: all that asks for a password to be hashed, right or wrong. */
  public static final dev.omok.server.platform.limits.RateLimit SIGN_INS =
      new dev.omok.server.platform.limits.RateLimit(300, Duration.ofMinutes(2), "sign-ins");

  /** Per account and address. */
  public static final dev.omok.server.platform.limits.RateLimit GUESSES_FROM_ADDRESS =
      new dev.omok.server.platform.limits.RateLimit(10, Duration.ofMinutes(15), "wrong passwords");

  /** Per account. Past it, the next limit applies too. */
  public static final dev.omok.server.platform.limits.RateLimit GUESSES =
      new dev.omok.server.platform.limits.RateLimit(20, Duration.ofHours(1), "wrong passwords");

  /** Per account and address. */
  public static final dev.omok.server.platform.limits.RateLimit GUESSES_UNDER_ATTACK =
      new dev.omok.server.platform.limits.RateLimit(3, Duration.ofHours(1), "wrong passwords");

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit OPERATOR_TOKENS =
      new dev.omok.server.platform.limits.RateLimit(10, Duration.ofMinutes(1), "wrong tokens");

  /** Per player; a block has the sockets of both players looked at again. */
  public static final dev.omok.server.platform.limits.RateLimit BLOCKS =
      new dev.omok.server.platform.limits.RateLimit(30, Duration.ofMinutes(1), "blocks");

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit REPORTS =
      new dev.omok.server.platform.limits.RateLimit(10, Duration.ofMinutes(10), "reports");

  /** Per player. */
  public static final dev.omok.server.platform.limits.RateLimit EXPORTS =
      new dev.omok.server.platform.limits.RateLimit(
          6, Duration.ofMinutes(10), "downloads of your data");

  /** Per account. */
  public static final dev.omok.server.platform.limits.RateLimit NEW_TOURNAMENTS =
      new dev.omok.server.platform.limits.RateLimit(10, Duration.ofHours(1), "new tournaments");

  /** Per player; each entry has a tournament's next round paired again. */
  public static final dev.omok.server.platform.limits.RateLimit ENTRIES =
      new dev.omok.server.platform.limits.RateLimit(
          10, Duration.ofMinutes(1), "tournament entries");

  /** Per address. */
  public static final dev.omok.server.platform.limits.RateLimit TOURNAMENT_RECORDS =
      new dev.omok.server.platform.limits.RateLimit(
          150, Duration.ofMinutes(10), "downloads of a tournament's games");

  public static final dev.omok.server.platform.limits.RateLimit REQUESTS =
      dev.omok.server.platform.limits.RateLimit.REQUESTS;
  public static final dev.omok.server.platform.limits.RateLimit MESSAGES =
      dev.omok.server.platform.limits.RateLimit.MESSAGES;
}
