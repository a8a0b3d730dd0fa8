package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.StartupException;
import io.quarkus.runtime.Startup;
import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Who sent a request. {@code X-Forwarded-For} counts only when a trusted proxy sent it. */
@Singleton
@Startup(StartupException.SETTINGS_FIRST)
public final class Addresses {
  /** One household or phone holds a whole IPv6 /64, so limits apply to that. */
  private static final int IPV6_SUBSCRIBER_BITS = 64;

  private static final Logger LOG = Logger.getLogger(Addresses.class);

  /** Whatever connects from this machine is the operator's own. */
  private static final List<String> LOOPBACK = List.of("127.0.0.0/8", "::1");

  private static final List<String> NONE = List.of("none");

  private final List<CidrAddress> proxies;
  private final AtomicBoolean warned = new AtomicBoolean();

  Addresses(@ConfigProperty(name = "omok.trusted-proxies") Optional<List<String>> setting) {
    List<String> named = setting.orElse(LOOPBACK);
    proxies = named.equals(NONE) ? List.of() : named.stream().map(Addresses::network).toList();
  }

  /** The client's address, as the key that limits are counted under. */
  public String of(HttpServerRequest request) {
    return of(request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
  }

  /** The scheme and host by which the client reached this site, such as https://omok.example. */
  public String origin(HttpServerRequest request) {
    InetAddress peer = Inet.parseInetAddress(request.remoteAddress().hostAddress());
    Function<String, Optional<String>> forwarded =
        header ->
            Optional.ofNullable(peer != null && isProxy(peer) ? request.getHeader(header) : null)
                .map(values -> values.split(",", -1)[0].strip());
    String scheme =
        forwarded.apply("X-Forwarded-Proto").filter("https"::equalsIgnoreCase).isPresent()
            ? "https"
            : request.scheme();
    String host =
        forwarded
            .apply("X-Forwarded-Host")
            .filter(name -> name.matches("[\\w.:\\[\\]-]+"))
            .orElseGet(() -> String.valueOf(request.authority()));
    return scheme + "://" + host;
  }

  String of(String peer, List<String> forwardedFor) {
    InetAddress client = Inet.parseInetAddress(peer);
    if (client == null) {
      return peer;
    }
    if (!forwardedFor.isEmpty() && !isProxy(client) && !warned.getAndSet(true)) {
      LOG.warnf(
          "%s sends X-Forwarded-For, which is not believed. If that is your proxy, add it to OMOK_TRUSTED_PROXIES, or all visitors share one address's limits.",
          peer);
    }
    // Each proxy appends the peer it saw. Whatever precedes the first stranger may be forged.
    String[] hops = String.join(",", forwardedFor).split(",", -1);
    for (int i = hops.length - 1; i >= 0 && isProxy(client); i--) {
      InetAddress hop = Inet.parseInetAddress(hops[i].strip());
      if (hop == null) {
        break;
      }
      client = hop;
    }
    return client instanceof Inet6Address
        ? CidrAddress.create(client, IPV6_SUBSCRIBER_BITS).toString()
        : client.getHostAddress();
  }

  private boolean isProxy(InetAddress address) {
    return proxies.stream().anyMatch(network -> network.matches(address));
  }

  private static CidrAddress network(String setting) {
    String text = setting.strip();
    CidrAddress network =
        Inet.parseCidrAddress(
            text.contains("/") ? text : text + (text.contains(":") ? "/128" : "/32"));
    if (network == null) {
      throw new StartupException(
          "OMOK_TRUSTED_PROXIES has \""
              + text
              + "\", which is not an address or a range such as 10.0.0.0/8.");
    }
    return network;
  }
}
