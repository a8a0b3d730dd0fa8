package dev.omok.server.player;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.SessionCookie;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.player.SessionStore.NewSession;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes tokens, and hands them to programs in the answer and to the site in its cookie. */
@Singleton
public final class Logins {
  /** Per address, for guests and accounts together. */
  public static final RateLimit NEW_PLAYERS =
      new RateLimit(300, Duration.ofMinutes(10), "new players");

  /** About 238 bits. */
  private static final int TOKEN_LENGTH = 40;

  // The first that a User-Agent mentions wins, since each browser also names those that it copies.
  private static final List<String> BROWSERS =
      List.of(
          "Whale",
          "SamsungBrowser",
          "Edg=Edge",
          "OPR=Opera",
          "Firefox",
          "FxiOS=Firefox",
          "CriOS=Chrome",
          "Chrome",
          "Safari",
          "curl",
          "Java",
          "ython=Python");
  private static final List<String> SYSTEMS =
      List.of("Android", "iPhone", "iPad", "Windows", "Mac", "CrOS=ChromeOS", "Linux");

  public record Login(@JsonUnwrapped Player player, String token) {}

  private final Secrets secrets;
  private final OperatorKey operator;

  private final SessionStore sessions;

  Logins(Secrets secrets, OperatorKey operator, SessionStore sessions) {
    this.secrets = secrets;
    this.operator = operator;
    this.sessions = sessions;
  }

  public NewSession newSession(Exchange exchange) {
    String agent = String.valueOf(exchange.request().getHeader("User-Agent"));
    String device =
        Stream.of(BROWSERS, SYSTEMS)
            .flatMap(names -> first(names, agent).stream())
            .collect(Collectors.joining(", "));
    return new NewSession(secrets.id(TOKEN_LENGTH), device, operator.hash(exchange.address()));
  }

  public static Login handOver(HttpServerRequest request, Player player, String token) {
    if (!SessionCookie.isWanted(request)) {
      return new Login(player, token);
    }
    SessionCookie.set(request, Credential.cookieFor(token));
    return new Login(player, "");
  }

  /**
   * Hands the caller's own session over again. That renews the site's cookie, or moves a token into
   * it.
   */
  public Login renew(HttpServerRequest request, Caller caller, Player player) {
    Credential shown = Credential.of(request).orElseThrow();
    if (!SessionCookie.isWanted(request)) {
      return new Login(player, shown.inCookie() ? "" : shown.secret());
    }
    if (Secrets.hash(shown.secret()).equals(caller.session())) {
      sessions.moveIntoCookie(caller, shown);
      return handOver(request, player, shown.secret());
    }
    SessionCookie.set(request, shown.secret());
    return new Login(player, "");
  }

  /** Each name is a word to look for, with "=" and what to call it if that is another. */
  private static Optional<String> first(List<String> names, String agent) {
    return names.stream()
        .filter(name -> agent.contains(name.replaceFirst("=.*", "")))
        .map(name -> name.replaceFirst(".*=", ""))
        .findFirst();
  }
}
