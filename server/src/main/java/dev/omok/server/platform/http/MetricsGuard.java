package dev.omok.server.platform.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.platform.refusal.Refused;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Keeps the metrics from the site's visitors. */
@Singleton
final class MetricsGuard {
  static final String PATH = "/q/metrics";

  private static final List<String> PROXY_HEADERS =
      List.of(
          "Forwarded",
          "Via",
          "X-Forwarded-For",
          "X-Forwarded-Host",
          "X-Forwarded-Proto",
          "X-Real-IP");

  private final Optional<String> token;

  MetricsGuard(@ConfigProperty(name = "omok.metrics-token") Optional<String> token) {
    this.token = token;
  }

  /** Throws a 404 unless the request has the token or, if none is set, comes from next door. */
  void check(HttpServerRequest request) {
    if (!token.map(set -> bears(request, set)).orElseGet(() -> isDirect(request))) {
      throw Refused.notFound(
          "Metrics go to a direct request from the server's own network, or with OMOK_METRICS_TOKEN.");
    }
  }

  private static boolean bears(HttpServerRequest request, String token) {
    return MessageDigest.isEqual(
        String.valueOf(request.getHeader("Authorization")).getBytes(UTF_8),
        ("Bearer " + token).getBytes(UTF_8));
  }

  /** A proxy that adds no header still shows by the port that its visitor has asked for. */
  private static boolean isDirect(HttpServerRequest request) {
    InetAddress peer = Inet.parseInetAddress(request.remoteAddress().hostAddress());
    return peer != null
        && (peer.isLoopbackAddress() || peer.isSiteLocalAddress())
        && PROXY_HEADERS.stream().noneMatch(request.headers()::contains)
        && request.authority() != null
        && request.authority().port() == request.localAddress().port();
  }
}
