package dev.omok.server.account;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.time.Duration;

/**
 * Limits the tries at an account's password. Once many have failed, each address has only a few; an
 * address that has not failed always has those, so nobody can lock the owner out.
 */
@Singleton
final class Guesses {
  /** Per account and address. */
  private static final RateLimit GUESSES_FROM_ADDRESS =
      new RateLimit(10, Duration.ofMinutes(15), "wrong passwords");

  /** Per account. Past it, the next limit applies too. */
  private static final RateLimit GUESSES =
      new RateLimit(20, Duration.ofHours(1), "wrong passwords");

  /** Per account and address. */
  private static final RateLimit GUESSES_UNDER_ATTACK =
      new RateLimit(3, Duration.ofHours(1), "wrong passwords");

  private final RateLimiter limits;

  Guesses(RateLimiter limits) {
    this.limits = limits;
  }

  /**
   * Counts a try before it is checked, since many may come at once. Run the result if it is right.
   * Tries count by the stored hash, so that a new password starts afresh.
   */
  Runnable count(String storedHash, String address) {
    String account = Secrets.hash(storedHash);
    String here = account + " " + address;

    limits.spend(GUESSES_FROM_ADDRESS, here);
    boolean calm = limits.trySpend(GUESSES, account);
    if (!calm) {
      limits.spend(GUESSES_UNDER_ATTACK, here);
    }
    return () -> {
      limits.refund(GUESSES_FROM_ADDRESS, here);
      limits.refund(calm ? GUESSES : GUESSES_UNDER_ATTACK, calm ? account : here);
    };
  }
}
