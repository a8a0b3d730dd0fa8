package dev.omok.server.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.platform.refusal.Refused;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Keeps the metrics from the site's visitors. Only a token tells the operator from them, since a
 * proxy that adds no header looks like any client on the same machine.
 */
@Singleton
final class MetricsGuard {
  static final String PATH = "/q/metrics";

  private final Optional<String> token;

  MetricsGuard(@ConfigProperty(name = "omok.metrics-token") Optional<String> token) {
    this.token = token;
  }

  /** Throws a 404 unless a token is set and the request has it. */
  void check(HttpServerRequest request) {
    if (token.isEmpty() || !bears(request, token.get())) {
      throw Refused.notFound(
          "Set OMOK_METRICS_TOKEN, and send it as \"Authorization: Bearer TOKEN\".");
    }
  }

  private static boolean bears(HttpServerRequest request, String token) {
    return MessageDigest.isEqual(
        String.valueOf(request.getHeader("Authorization")).getBytes(UTF_8),
        ("Bearer " + token).getBytes(UTF_8));
  }
}
