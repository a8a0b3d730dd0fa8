package dev.omok.server.http;

import io.smallrye.common.net.CidrAddress;
import io.smallrye.common.net.Inet;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Who sent a request. {@code X-Forwarded-For} counts only when a trusted proxy sent it. */
@Singleton
public final class Addresses {
  /** One household or phone holds a whole IPv6 /64, so limits apply to that. */
  private static final int IPV6_SUBSCRIBER_BITS = 64;

  private final List<CidrAddress> proxies;

  Addresses(@ConfigProperty(name = "omok.trusted-proxies") Optional<List<String>> proxies) {
    this.proxies = proxies.orElse(List.of()).stream().map(Addresses::network).toList();
  }

  /** The client's address, as the key that limits are counted under. */
  public String of(HttpServerRequest request) {
    return of(request.remoteAddress().hostAddress(), request.headers().getAll("X-Forwarded-For"));
  }

  String of(String peer, List<String> forwardedFor) {
    InetAddress client = Inet.parseInetAddress(peer);
    if (client == null) {
      return peer;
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
