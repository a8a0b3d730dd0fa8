package dev.omok.server.platform.http;

import java.time.Duration;

/**
 * How often something may happen: up to {@code count} at once, refilled evenly over the period. A
 * school is one address, so a limit per address leaves room for a class of 120.
 */
public enum RateLimit {
  /** Per address. */
  NEW_PLAYERS(300, Duration.ofMinutes(10), "new players"),
  /** Per address; guessing a transfer code must be hopeless. */
  TRANSFERS(150, Duration.ofMinutes(1), "transfer codes"),
  /** Per player. */
  NEW_GAMES(20, Duration.ofMinutes(1), "new games"),
  /** Per address. */
  NEW_GAMES_FROM_ADDRESS(400, Duration.ofMinutes(1), "new games"),
  /** Per player; each is remembered for an hour. */
  CANCELLATIONS(60, Duration.ofMinutes(1), "cancelled searches"),
  /** Per address: the routes that use the database, and new sockets. */
  REQUESTS(2000, Duration.ofSeconds(8), "requests"),
  /** Per player. */
  CHAT(5, Duration.ofSeconds(10), "chat messages"),
  /** Per player; a new name is sent to every socket of their games. */
  RENAMES(10, Duration.ofMinutes(1), "changes of name"),
  /** Per address. */
  CHALLENGES(150, Duration.ofMinutes(6), "challenges in the lobby"),
  /** Per address: all that asks for a password to be hashed, right or wrong. */
  SIGN_INS(300, Duration.ofMinutes(2), "sign-ins"),
  /** Per account and address. */
  GUESSES_FROM_ADDRESS(10, Duration.ofMinutes(15), "wrong passwords"),
  /** Per account. Past it, the next limit applies too. */
  GUESSES(20, Duration.ofHours(1), "wrong passwords"),
  /** Per account and address. */
  GUESSES_UNDER_ATTACK(3, Duration.ofHours(1), "wrong passwords"),
  /** Per address. */
  OPERATOR_TOKENS(10, Duration.ofMinutes(1), "wrong tokens"),
  /** Per player; a block has the sockets of both players looked at again. */
  BLOCKS(30, Duration.ofMinutes(1), "blocks"),
  /** Per address. */
  REPORTS(10, Duration.ofMinutes(10), "reports"),
  /** Per player. */
  EXPORTS(6, Duration.ofMinutes(10), "downloads of your data"),
  /** Per account. */
  NEW_TOURNAMENTS(10, Duration.ofHours(1), "new tournaments"),
  /** Per player; each entry has a tournament's next round paired again. */
  ENTRIES(10, Duration.ofMinutes(1), "tournament entries"),
  /** Per address. */
  TOURNAMENT_RECORDS(150, Duration.ofMinutes(10), "downloads of a tournament's games"),
  /** Per address. A large study counts as several. */
  STUDY_SAVES(600, Duration.ofMinutes(10), "saves"),
  /** Per socket, counting every frame. */
  MESSAGES(100, Duration.ofSeconds(5), "messages");

  public final int count;
  final Duration period;
  final String what;

  RateLimit(int count, Duration period, String what) {
    this.count = count;
    this.period = period;
    this.what = what;
  }
}
