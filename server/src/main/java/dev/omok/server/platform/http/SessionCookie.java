package dev.omok.server.platform.http;

import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The session of the site's own pages, in a cookie that no script can read. Browsers also send it
 * to other ports, so its name has the port, and its value the origin at which alone it counts.
 */
public final class SessionCookie {
  /** With no more than this, it is the cookie of an earlier release. */
  private static final String NAME = "omok_session";

  /** Browsers take such a cookie only over HTTPS, and from no sibling host. */
  private static final String SECURE_PREFIX = "__Host-";

  private static final Pattern PORT = Pattern.compile(":(\\d+)$");

  /** The longest that browsers allow. Each visit starts it again. */
  private static final Duration LIFE = Duration.ofDays(400);

  private record Sent(String name, String secret, String site) {}

  private SessionCookie() {}

  /** Whether the request asks for the cookie in place of a token in the answer. */
  public static boolean isWanted(HttpServerRequest request) {
    return "cookie".equals(request.getHeader("Omok-Session")) && !isSaidToBeForeign(request);
  }

  /** The secret in the cookie, if the request has one that counts. */
  public static Optional<String> token(HttpServerRequest request) {
    return isSaidToBeForeign(request)
        ? Optional.empty()
        : sent(request).stream().findFirst().map(Sent::secret);
  }

  public static void set(HttpServerRequest request, String secret) {
    String site =
        page(request)
            .or(
                () ->
                    sent(request).stream()
                        .filter(
                            sent -> sent.secret().equals(secret) || isHost(request, sent.site()))
                        .findFirst()
                        .map(Sent::site))
            .orElseGet(() -> site("http://" + request.authority()));
    clear(request);
    request.response().addCookie(cookie(nameAt(site), secret + "|" + site, LIFE));
  }

  public static void clear(HttpServerRequest request) {
    sent(request).stream()
        .filter(sent -> page(request).isPresent() || isHost(request, sent.site()))
        .forEach(sent -> request.response().addCookie(cookie(sent.name(), "", Duration.ZERO)));
  }

  private static Cookie cookie(String name, String value, Duration life) {
    return Cookie.cookie(name, value)
        .setPath("/")
        .setHttpOnly(true)
        .setSecure(name.startsWith(SECURE_PREFIX))
        .setSameSite(CookieSameSite.STRICT)
        .setMaxAge(life.toSeconds());
  }

  private static String nameAt(String site) {
    Matcher port = PORT.matcher(site);
    return site.startsWith("https:")
        ? SECURE_PREFIX + NAME + "_" + (port.find() ? port.group(1) : "443")
        : NAME + "_" + (port.find() ? port.group(1) : "80");
  }

  /**
   * The cookies that may be this site's, the likeliest first. A proxy may have changed the Host.
   */
  private static List<Sent> sent(HttpServerRequest request) {
    Optional<String> page = page(request);
    return request.cookies().stream()
        .flatMap(cookie -> read(cookie).stream())
        .filter(sent -> page.map(sent.site()::equals).orElse(true))
        .sorted(
            Comparator.comparing((Sent sent) -> !isHost(request, sent.site()))
                .thenComparing(sent -> sent.name().equals(NAME)))
        .toList();
  }

  private static Optional<Sent> read(Cookie cookie) {
    return Optional.of(cookie.getValue().split("\\|", 2))
        .filter(parts -> parts.length == 2)
        .map(parts -> new Sent(cookie.getName(), parts[0], parts[1]))
        .filter(sent -> sent.name().equals(NAME) || sent.name().equals(nameAt(sent.site())));
  }

  /** A GET has no Origin, but the site's referrer policy lets it name its own page. */
  private static Optional<String> page(HttpServerRequest request) {
    return Stream.of(request.getHeader("Origin"), request.getHeader("Referer"))
        .filter(Objects::nonNull)
        .map(SessionCookie::site)
        .findFirst();
  }

  private static boolean isHost(HttpServerRequest request, String site) {
    return site.endsWith("//" + request.authority());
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
