package dev.omok.server.account;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Logins;
import dev.omok.server.player.SessionStore.NewSession;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Signing in. A banned account can too, since it may still take its data or erase it. */
@Path("/api/v1/sessions")
public final class SignInResource {
  record SignIn(String username, String password) {}

  private final AccountStore store;
  private final Credentials credentials;
  private final Logins logins;

  SignInResource(AccountStore store, Credentials credentials, Logins logins) {
    this.store = store;
    this.credentials = credentials;
    this.logins = logins;
  }

  @POST
  @RouteLimits(anyOrigin = true, lane = Lane.PASSWORD)
  @Operation(summary = "Sign in")
  public Logins.Login signIn(SignIn asked, @Context Exchange exchange) {
    AccountStore.Account account =
        credentials.byPassword(exchange, asked.username(), asked.password());
    NewSession session = logins.newSession(exchange);
    return Logins.handOver(exchange.request(), store.signIn(account, session), session.token());
  }
}
