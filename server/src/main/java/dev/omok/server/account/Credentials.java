package dev.omok.server.account;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.account.AccountStore.Account;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Secrets;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * Checks that a request knows an account's secret. Usernames are public, so no delay hides them.
 */
@Singleton
final class Credentials {
  private final AccountStore store;
  private final Passwords passwords;
  private final Guesses guesses;

  Credentials(AccountStore store, Passwords passwords, Guesses guesses) {
    this.store = store;
    this.passwords = passwords;
    this.guesses = guesses;
  }

  CompletableFuture<Account> byPassword(Exchange exchange, String username, String password) {
    return check(
        exchange,
        username,
        account -> passwords.matches(exchange, password, account.hashes().password()),
        new Problem(401, "wrong-password", "The username or the password is wrong."));
  }

  CompletableFuture<Account> byRecoveryCode(Exchange exchange, String username, String code) {
    byte[] typed = Secrets.hashOfCode(code).getBytes(UTF_8);
    return check(
        exchange,
        username,
        account ->
            completedFuture(
                MessageDigest.isEqual(typed, account.hashes().recoveryCode().getBytes(UTF_8))),
        new Problem(
            401,
            "wrong-recovery-code",
            "The username or the recovery code is wrong. A code works once."));
  }

  private CompletableFuture<Account> check(
      Exchange exchange,
      String username,
      Function<Account, CompletableFuture<Boolean>> knows,
      Problem wrong) {
    Runnable forgive = guesses.count(username, exchange.address());
    return store
        .find(username)
        .thenApply(found -> found.orElseThrow(() -> wrong))
        .thenCompose(
            account ->
                knows
                    .apply(account)
                    .thenApply(
                        right -> {
                          if (!right) {
                            throw wrong;
                          }
                          forgive.run();
                          return account;
                        }));
  }
}
