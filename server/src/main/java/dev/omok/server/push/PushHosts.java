package dev.omok.server.push;

import dev.omok.server.platform.refusal.StartupException;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * The push services that this server will contact. An endpoint comes from a client, so no other is.
 */
@Singleton
@Startup(StartupException.SETTINGS_FIRST)
final class PushHosts {
  private static final Pattern BROWSERS =
      Pattern.compile(
          "https://(fcm\\.googleapis\\.com|updates\\.push\\.services\\.mozilla\\.com"
              + "|[a-z0-9.-]+\\.(push\\.apple\\.com|notify\\.windows\\.com))");

  private static final Map<String, Integer> USUAL_PORTS = Map.of("https", 443, "http", 80);

  private final List<String> further;

  PushHosts(@ConfigProperty(name = "omok.push-hosts") Optional<List<String>> setting) {
    further =
        setting.orElse(List.of()).stream().map(String::strip).map(PushHosts::setOrigin).toList();
  }

  /** The endpoint's origin, if it is allowed. */
  Optional<String> serviceOf(String endpoint) {
    return originOf(endpoint)
        .filter(origin -> BROWSERS.matcher(origin).matches() || further.contains(origin));
  }

  private static String setOrigin(String text) {
    return originOf(text)
        .filter(origin -> URI.create(text).getRawPath().length() <= 1)
        .orElseThrow(
            () ->
                new StartupException(
                    "OMOK_PUSH_HOSTS has \""
                        + text
                        + "\", which is not an origin such as https://push.example.org."));
  }

  /** It is read by the parser that the HTTP client uses, so the two cannot disagree on the host. */
  private static Optional<String> originOf(String url) {
    URI uri;
    try {
      uri = new URI(url);
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
    String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
    Integer usualPort = USUAL_PORTS.get(scheme);
    if (usualPort == null || uri.getHost() == null || uri.getRawUserInfo() != null) {
      return Optional.empty();
    }
    String port = uri.getPort() == -1 || uri.getPort() == usualPort ? "" : ":" + uri.getPort();
    return Optional.of(scheme + "://" + uri.getHost().toLowerCase(Locale.ROOT) + port);
  }
}
