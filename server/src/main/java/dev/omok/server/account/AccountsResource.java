package dev.omok.server.account;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.account.AccountStore.Account;
import dev.omok.server.account.AccountStore.Hashes;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Logins;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.SessionStore.NewSession;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Signing up, and getting a new password. Each gives a new recovery code, which is shown once. */
@Path("/api/v1/accounts")
@RegisterForReflection
public final class AccountsResource {
  /** About 99 bits, so a plain hash protects it. */
  private static final int RECOVERY_CODE_LENGTH = 20;

  record SignUp(String username, String password, Optional<Boolean> bot) {}

  record Recovery(String username, String recoveryCode, String password) {}

  record PasswordChange(String password, String newPassword) {}

  record Welcome(@JsonUnwrapped Logins.Login login, String recoveryCode) {}

  record NewCode(String recoveryCode) {}

  private final AccountStore store;
  private final Credentials credentials;
  private final Passwords passwords;
  private final Logins logins;
  private final Secrets secrets;
  private final RateLimiter limits;

  AccountsResource(
      AccountStore store,
      Credentials credentials,
      Passwords passwords,
      Logins logins,
      Secrets secrets,
      RateLimiter limits) {
    this.store = store;
    this.credentials = credentials;
    this.passwords = passwords;
    this.logins = logins;
    this.secrets = secrets;
    this.limits = limits;
  }

  /** A guest who signs up keeps their id and their token, and so their games. */
  @POST
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> signUp(RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    SignUp asked = exchange.json(SignUp.class);
    String username = PlayerNames.username(asked.username());
    Passwords.checkFit(asked.password());
    limits.spend(RateLimit.SIGN_INS, exchange.address());
    Optional<Caller> guest = Caller.ifAny(request);
    if (guest.isEmpty()) {
      limits.spend(RateLimit.NEW_PLAYERS, exchange.address());
    }
    Player player =
        new Player(
            guest.map(Caller::id).orElseGet(secrets::playerId),
            username,
            username,
            asked.bot().orElse(false));
    NewSession session = logins.newSession(request);
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    return hashes(exchange, asked.password(), code, null)
        .thenCompose(
            hashes ->
                store.create(
                    new Account(player, hashes),
                    Optional.of(session).filter(first -> guest.isEmpty())))
        .thenCompose(
            made ->
                guest.isPresent()
                    ? logins.renew(request, made)
                    : completedFuture(Logins.handOver(request, made, session.token())))
        .thenApply(login -> Json.response(201, new Welcome(login, code)).build());
  }

  @POST
  @Path("recover")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> recover(RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    Recovery asked = exchange.json(Recovery.class);
    Passwords.checkFit(asked.password());
    NewSession session = logins.newSession(request);
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    return credentials
        .byRecoveryCode(exchange, asked.username(), asked.recoveryCode(), asked.password())
        .thenCompose(
            account ->
                hashes(exchange, asked.password(), code, Secrets.hashOfCode(asked.recoveryCode()))
                    .thenCompose(
                        next -> store.reset(account, next, session.hash(), Optional.of(session))))
        .thenApply(
            player ->
                Json.ok(new Welcome(Logins.handOver(request, player, session.token()), code)));
  }

  @POST
  @Path("password")
  @Access(Role.ACCOUNT)
  public CompletionStage<Response> changePassword(RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    Caller caller = Caller.of(request);
    PasswordChange asked = exchange.json(PasswordChange.class);
    Passwords.checkFit(asked.newPassword());
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    return credentials
        .forChange(exchange, caller.player().name(), asked.password(), asked.newPassword())
        .thenCompose(
            account ->
                hashes(exchange, asked.newPassword(), code, null)
                    .thenCompose(
                        next -> store.reset(account, next, caller.session(), Optional.empty())))
        .thenApply(player -> Json.ok(new NewCode(code)));
  }

  private CompletableFuture<Hashes> hashes(
      Exchange exchange, String password, String code, @Nullable String spentCode) {
    return passwords
        .hash(exchange, password)
        .thenApply(hash -> new Hashes(hash, Secrets.hashOfCode(code), spentCode));
  }
}
