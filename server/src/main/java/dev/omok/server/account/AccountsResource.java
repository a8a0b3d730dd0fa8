package dev.omok.server.account;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.account.AccountStore.Account;
import dev.omok.server.account.AccountStore.Hashes;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Logins;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.SessionStore.NewSession;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

/** Signing up, and getting a new password. Each gives a new recovery code, which is shown once. */
@Path("/api/v1/accounts")
public final class AccountsResource {
  /** About 99 bits, so a plain hash protects it. */
  private static final int RECOVERY_CODE_LENGTH = 20;

  record SignUp(String username, String password, Optional<Boolean> bot) {}

  record Recovery(String username, String recoveryCode, String password) {}

  record PasswordChange(String password, String newPassword) {}

  record Welcome(@JsonUnwrapped Logins.Login login, String recoveryCode) {}

  record RecoveryCode(String recoveryCode) {}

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

  @POST
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.PASSWORD)
  @ResponseStatus(201)
  @Operation(
      summary = "Make an account",
      description = "A guest who sends their token becomes the account, and keeps their games.")
  public Welcome signUp(SignUp asked, @Context Visitor visitor, @Context Exchange exchange) {
    String username = PlayerNames.username(asked.username());
    Passwords.checkFit(asked.password());
    limits.spend(Credentials.SIGN_INS, exchange.address());
    Caller guest = visitor.caller().orElse(null);
    if (guest == null) {
      limits.spend(Logins.NEW_PLAYERS, exchange.address());
    }

    String id = visitor.id().orElseGet(secrets::playerId);
    Player player = new Player(id, username, username, asked.bot().orElse(false));
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    Account account = new Account(player, hashes(exchange, asked.password(), code, null));
    if (guest != null) {
      store.create(account, Optional.empty());
      return new Welcome(logins.renew(exchange.request(), guest, player), code);
    }
    NewSession session = logins.newSession(exchange);
    store.create(account, Optional.of(session));
    return new Welcome(Logins.handOver(exchange.request(), player, session.token()), code);
  }

  @POST
  @Path("recover")
  @RouteLimits(anyOrigin = true, lane = Lane.PASSWORD)
  @Operation(summary = "Set a new password with the recovery code, and sign out every device")
  public Welcome recover(Recovery asked, @Context Exchange exchange) {
    Passwords.checkFit(asked.password());
    Account account =
        credentials.byRecoveryCode(
            exchange, asked.username(), asked.recoveryCode(), asked.password());
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    Hashes next =
        hashes(exchange, asked.password(), code, Secrets.hashOfCode(asked.recoveryCode()));
    NewSession session = logins.newSession(exchange);
    Player player = store.reset(account, next, session.hash(), Optional.of(session));
    return new Welcome(Logins.handOver(exchange.request(), player, session.token()), code);
  }

  @POST
  @Path("password")
  @Access(Role.ACCOUNT)
  @RouteLimits(lane = Lane.PASSWORD)
  @Operation(summary = "Change my password, and sign out my other devices")
  public RecoveryCode changePassword(
      PasswordChange asked, @Context Caller caller, @Context Exchange exchange) {
    Passwords.checkFit(asked.newPassword());
    // The new password passes too, since it is the right one after a change whose answer was lost.
    Account account =
        credentials.byPassword(
            exchange, caller.player().name(), asked.password(), asked.newPassword());
    String code = secrets.code(RECOVERY_CODE_LENGTH);
    Hashes next = hashes(exchange, asked.newPassword(), code, null);
    store.reset(account, next, caller.session(), Optional.empty());
    return new RecoveryCode(code);
  }

  private Hashes hashes(
      Exchange exchange, String password, String code, @Nullable String spentCode) {
    return new Hashes(passwords.hash(exchange, password), Secrets.hashOfCode(code), spentCode);
  }
}
