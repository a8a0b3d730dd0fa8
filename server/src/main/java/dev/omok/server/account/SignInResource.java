package dev.omok.server.account;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Logins;
import dev.omok.server.player.SessionStore.NewSession;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** Signing in. A banned account can too, since it may still take its data or erase it. */
@Path("/api/v1/sessions")
public final class SignInResource {
  @RegisterForReflection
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
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> signIn(RoutingContext request) {
    SignIn asked = Exchange.of(request).json(SignIn.class);
    NewSession session = logins.newSession(request);
    return credentials
        .byPassword(Exchange.of(request), asked.username(), asked.password())
        .thenCompose(account -> store.signIn(account, session))
        .thenApply(player -> Json.ok(Logins.handOver(request, player, session.token())));
  }
}
