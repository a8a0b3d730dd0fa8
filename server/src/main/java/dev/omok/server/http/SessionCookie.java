package dev.omok.server.http;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The token of the site's own pages, in a cookie that no script can read. Browsers also send it
 * from other ports and sibling hosts, so it names the origin that it was given to, and counts only
 * there.
 */
public final class SessionCookie {
  private static final String NAME = "omok_session";

  /** The longest that browsers allow. Each visit starts it again. */
  private static final Duration LIFE = Duration.ofDays(400);

  private SessionCookie() {}

  /** Whether the request asks for the cookie in place of a token in the answer. */
  public static boolean isWanted(HttpServerRequest request) {
    return "cookie".equals(request.getHeader("Omok-Session")) && !isSaidToBeForeign(request);
  }

  public static Optional<String> token(HttpServerRequest request) {
    String origin = request.getHeader("Origin");
    return parts(request)
        .filter(parts -> !isSaidToBeForeign(request))
        .filter(parts -> origin == null || parts.get(1).equals(site(origin)))
        .map(parts -> parts.get(0));
  }

  public static void set(HttpServerRequest request, String token) {
    // A GET has no Origin, but the site's referrer policy lets it name its own page.
    String page =
        Stream.of(request.getHeader("Origin"), request.getHeader("Referer"))
            .filter(Objects::nonNull)
            .map(SessionCookie::site)
            .findFirst()
            .or(() -> parts(request).map(parts -> parts.get(1)))
            .orElseGet(() -> site("http://" + request.authority()));
    request
        .response()
        .addCookie(cookie(token + "|" + page, LIFE).setSecure(page.startsWith("https:")));
  }

  public static void clear(HttpServerRequest request) {
    request.response().addCookie(cookie("", Duration.ZERO));
  }

  private static Cookie cookie(String value, Duration life) {
    return Cookie.cookie(NAME, value)
        .setPath("/")
        .setHttpOnly(true)
        .setSameSite(CookieSameSite.STRICT)
        .setMaxAge(life.toSeconds());
  }

  private static Optional<List<String>> parts(HttpServerRequest request) {
    return Optional.ofNullable(request.getCookie(NAME))
        .map(cookie -> List.of(cookie.getValue().split("\\|", 2)))
        .filter(parts -> parts.size() == 2);
  }

  private static boolean isSaidToBeForeign(HttpServerRequest request) {
    String site = request.getHeader("Sec-Fetch-Site");
    return site != null && !site.equals("same-origin");
  }

  /** The scheme, host and port of an address, in characters that a cookie can hold. */
  private static String site(String address) {
    int path = address.indexOf('/', "https://".length());
    return (path < 0 ? address : address.substring(0, path)).replaceAll("[^\\w.:/\\[\\]-]", "");
  }
}
