package dev.omok.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.account.AccountStore.Account;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a request knows an account's secret. Usernames are public, so no delay hides them.
 */
@Singleton
final class Credentials {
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

  CompletableFuture<Account> byPassword(Exchange exchange, String username, String password) {
    return check(
        exchange,
        username,
        account -> guess(exchange, account, List.of(password)),
        wrongPassword());
  }

  /** The new password does too, since it is the right one after a change whose answer was lost. */
  CompletableFuture<Account> forChange(
      Exchange exchange, String username, String password, String newPassword) {
    return check(
        exchange,
        username,
        account -> guess(exchange, account, List.of(password, newPassword)),
        wrongPassword());
  }

  /**
   * A code is too long to guess, so wrong passwords do not count against it. One that has been used
   * works again only with the password that it set, for a recovery whose answer was lost.
   */
  CompletableFuture<Account> byRecoveryCode(
      Exchange exchange, String username, String code, String newPassword) {
    return check(
        exchange,
        username,
        account ->
            isCode(code, account.hashes().spentCode())
                ? guess(exchange, account, List.of(newPassword))
                : completedFuture(isCode(code, account.hashes().recoveryCode())),
        new Problem(
            401,
            "wrong-recovery-code",
            "The username or the recovery code is wrong. A code works once; if you have used it,"
                + " sign in with the password that you set."));
  }

  private CompletableFuture<Account> check(
      Exchange exchange,
      String username,
      Function<Account, CompletableFuture<Boolean>> knows,
      Problem wrong) {
    limits.spend(RateLimit.SIGN_INS, exchange.address());
    return store
        .find(username)
        .thenApply(found -> found.orElseThrow(() -> wrong))
        .thenCompose(
            account ->
                knows
                    .apply(account)
                    .thenApply(right -> Optional.of(account).filter(known -> right)))
        .thenApply(known -> known.orElseThrow(() -> wrong));
  }

  private CompletableFuture<Boolean> guess(Exchange exchange, Account account, List<String> tries) {
    String stored = account.hashes().password();
    Runnable forgive = guesses.count(stored, exchange.address());
    return passwords
        .matchesAny(exchange, tries, stored)
        .whenComplete(
            (right, failure) -> {
              // A try that was turned away unchecked was no guess either.
              if (failure != null || right) {
                forgive.run();
              }
            });
  }

  private static boolean isCode(String typed, @Nullable String hash) {
    return hash != null
        && MessageDigest.isEqual(Secrets.hashOfCode(typed).getBytes(UTF_8), hash.getBytes(UTF_8));
  }

  private static Problem wrongPassword() {
    return new Problem(401, "wrong-password", "The username or the password is wrong.");
  }
}
