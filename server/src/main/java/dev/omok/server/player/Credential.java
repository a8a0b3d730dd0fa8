package dev.omok.server.player;

import dev.omok.server.platform.http.SessionCookie;
import io.vertx.core.http.HttpServerRequest;
import java.util.Optional;

/**
 * What a client shows to say who it is. Browsers send a cookie to every program on its host, so its
 * value counts only as a cookie, and never as a bearer token.
 */
public record Credential(String secret, boolean inCookie) {
  private static final String BEARER = "Bearer ";

  public static Optional<Credential> of(HttpServerRequest request) {
    return bearer(request)
        .map(Credential::token)
        .or(() -> SessionCookie.token(request).map(Credential::cookie));
  }

  static Credential token(String secret) {
    return new Credential(secret.strip(), false);
  }

  static Credential cookie(String secret) {
    return new Credential(secret, true);
  }

  static Optional<String> bearer(HttpServerRequest request) {
    return Optional.ofNullable(request.getHeader("Authorization"))
        .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .map(header -> header.substring(BEARER.length()).strip());
  }

  /** The cookie holds a hash of the token, so the token cannot be recovered from it. */
  static String cookieFor(String token) {
    return Secrets.hash("cookie " + token);
  }

  /** Without the secret, which must never reach a log. */
  @Override
  public String toString() {
    return inCookie ? "a cookie" : "a token";
  }
}
