package dev.omok.server.player;

import dev.omok.server.http.Problem;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Turns a token into the player who holds it. */
@Singleton
public final class Authenticator {
  private static final String BEARER = "Bearer ";

  private final PlayerStore store;

  public Authenticator(PlayerStore store) {
    this.store = store;
  }

  /** The player that a request's {@code Authorization} header names, or a 401. */
  public CompletableFuture<Player> of(RoutingContext request) {
    String header = request.request().getHeader(HttpHeaders.AUTHORIZATION);
    if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      throw new Problem(
          401,
          "bad-token",
          "Send \"Authorization: Bearer TOKEN\", with a token from POST /api/v1/players.");
    }
    return withToken(header.substring(BEARER.length()))
        .thenApply(player -> player.orElseThrow(Authenticator::unknownToken));
  }

  public CompletableFuture<Optional<Player>> withToken(String token) {
    return store.byToken(Secrets.hash(token.strip()));
  }

  public static Problem unknownToken() {
    return new Problem(
        401, "bad-token", "This server knows no such token. POST /api/v1/players gives a new one.");
  }
}
