package dev.omok.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.account.AccountStore.Account;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a request knows an account's secret. Usernames are public, so no delay hides them.
 */
@Singleton
final class Credentials {
  /** Per address: all that asks for a password to be hashed, right or wrong. */
  static final RateLimit SIGN_INS = new RateLimit(300, Duration.ofMinutes(2), "sign-ins");

  private final AccountStore store;
  private final Passwords passwords;
  private final Guesses guesses;

  private final RateLimiter limits;

  Credentials(AccountStore store, Passwords passwords, Guesses guesses, RateLimiter limits) {
    this.store = store;
    this.passwords = passwords;
    this.guesses = guesses;
    this.limits = limits;
  }

  /** The account, if any of these is its password. */
  Account byPassword(Exchange exchange, String username, String... tries) {
    return find(exchange, username)
        .filter(account -> guess(exchange, account, tries))
        .orElseThrow(
            () ->
                Refused.unauthenticated(
                    "wrong-password", "The username or the password is wrong."));
  }

  /**
   * A code is too long to guess, so wrong passwords do not count against it. One that has been used
   * works again only with the password that it set, for a recovery whose answer was lost.
   */
  Account byRecoveryCode(Exchange exchange, String username, String code, String newPassword) {
    return find(exchange, username)
        .filter(
            account ->
                isCode(code, account.hashes().spentCode())
                    ? guess(exchange, account, newPassword)
                    : isCode(code, account.hashes().recoveryCode()))
        .orElseThrow(Credentials::wrongCode);
  }

  private Optional<Account> find(Exchange exchange, String username) {
    limits.spend(SIGN_INS, exchange.address());
    return store.find(username);
  }

  private boolean guess(Exchange exchange, Account account, String... tries) {
    String stored = account.hashes().password();
    Runnable forgive = guesses.count(stored, exchange.address());
    boolean wrong = false;
    try {
      wrong = !passwords.matchesAny(exchange, List.of(tries), stored);
      return !wrong;
    } finally {
      // A try that was never checked does not count as a guess either.
      if (!wrong) {
        forgive.run();
      }
    }
  }

  private static boolean isCode(String typed, @Nullable String hash) {
    return hash != null
        && MessageDigest.isEqual(Secrets.hashOfCode(typed).getBytes(UTF_8), hash.getBytes(UTF_8));
  }

  private static Refused wrongCode() {
    return Refused.unauthenticated(
        "wrong-recovery-code",
        "The username or the recovery code is wrong. A code works once; if you have used it,"
            + " sign in with the password that you set.");
  }
}
