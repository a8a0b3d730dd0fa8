package dev.omok.server.platform.http;

import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_ALLOW_HEADERS;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_ALLOW_ORIGIN;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_MAX_AGE;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_REQUEST_HEADERS;
import static io.vertx.core.http.HttpHeaders.ACCESS_CONTROL_REQUEST_METHOD;
import static io.vertx.core.http.HttpHeaders.ORIGIN;
import static java.util.stream.Collectors.toSet;

import dev.omok.server.platform.refusal.Refused;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Which sites' pages may call which routes. No answer allows credentials. Quarkus's own filter has
 * one list of origins for all routes.
 */
@Singleton
final class Cors {
  private static final Pattern DEFAULT_PORT =
      Pattern.compile("^(http://.*):80$|^(https://.*):443$");

  /** The longest that Chromium remembers a preflight. */
  private static final String MAX_AGE_SECONDS = "7200";

  private final Set<String> trusted;

  Cors(@ConfigProperty(name = "omok.origins") Optional<Set<String>> origins) {
    trusted = origins.orElse(Set.of()).stream().map(Cors::normal).collect(toSet());
  }

  static boolean isPreflight(HttpServerRequest request) {
    return request.method().equals(HttpMethod.OPTIONS)
        && request.headers().contains(ORIGIN)
        && request.headers().contains(ACCESS_CONTROL_REQUEST_METHOD);
  }

  /** Lets the calling page read the answer, or throws a 403. Programs send no origin. */
  void allow(HttpServerRequest request, boolean anyOrigin) {
    String origin = request.getHeader(ORIGIN);
    if (origin == null) {
      return;
    }
    if (!anyOrigin && !isTrusted(origin, String.valueOf(request.authority()))) {
      throw Refused.forbidden(
          "foreign-origin",
          "Pages of another site may not use this route, unless OMOK_ORIGINS names that site.");
    }
    MultiMap headers = request.response().headers();
    headers.set(ACCESS_CONTROL_ALLOW_ORIGIN, anyOrigin ? "*" : origin);
    headers.set(ACCESS_CONTROL_EXPOSE_HEADERS, "Retry-After, Location, Content-Disposition");
    if (isPreflight(request)) {
      headers.set(ACCESS_CONTROL_ALLOW_METHODS, request.getHeader(ACCESS_CONTROL_REQUEST_METHOD));
      headers.set(ACCESS_CONTROL_MAX_AGE, MAX_AGE_SECONDS);
      request
          .headers()
          .getAll(ACCESS_CONTROL_REQUEST_HEADERS)
          .forEach(names -> headers.add(ACCESS_CONTROL_ALLOW_HEADERS, names));
    }
  }

  /** A proxy hides the scheme, so this server's own origin is its host under either one. */
  boolean isTrusted(String origin, String host) {
    String site = normal(origin);
    return trusted.contains(site)
        || site.equals(normal("http://" + host))
        || site.equals(normal("https://" + host));
  }

  private static String normal(String origin) {
    String site = origin.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", "");
    return DEFAULT_PORT.matcher(site).replaceFirst("$1$2");
  }
}
