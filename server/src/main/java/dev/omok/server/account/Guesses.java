package dev.omok.server.account;

import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;

/**
 * Limits the tries at an account's password. Once many have failed, each address has only a few; an
 * address that has not failed always has those, so nobody can lock the owner out.
 */
@Singleton
final class Guesses {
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

    limits.spend(RateLimit.GUESSES_FROM_ADDRESS, here);
    boolean calm = limits.trySpend(RateLimit.GUESSES, account);
    if (!calm) {
      limits.spend(RateLimit.GUESSES_UNDER_ATTACK, here);
    }
    return () -> {
      limits.refund(RateLimit.GUESSES_FROM_ADDRESS, here);
      limits.refund(
          calm ? RateLimit.GUESSES : RateLimit.GUESSES_UNDER_ATTACK, calm ? account : here);
    };
  }
}
