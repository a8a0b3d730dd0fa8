package dev.omok.load;

import com.sun.net.httpserver.HttpServer;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Stands in for a browser's push service on loopback, and notes which endpoints were sent to. */
final class PushService implements AutoCloseable {
  /** A point on the curve P-256. Nothing is decrypted here, so its private half is not needed. */
  private static final String DEVICE_KEY =
      "BDasjafPXBQ54hNr4pHqTjIGK_LpG8WRRpK7wPYuFl_BnS7ns-voMhNoNcK3SoblKW-TdKDksmY-61bTyNh6XdA";

  private final HttpServer http =
      HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
  private final Set<String> reached = ConcurrentHashMap.newKeySet();

  PushService() throws IOException {
    http.createContext(
        "/",
        exchange -> {
          try (exchange) {
            exchange.getRequestBody().readAllBytes();
            reached.add(exchange.getRequestURI().getPath().substring(1));
            exchange.sendResponseHeaders(201, -1);
          }
        });
    http.start();
  }

  String origin() {
    return "http://127.0.0.1:" + http.getAddress().getPort();
  }

  String subscription(String name) {
    return JsonObject.of(
            "endpoint",
            origin() + "/" + name,
            "keys",
            JsonObject.of("p256dh", DEVICE_KEY, "auth", "A".repeat(22)))
        .encode();
  }

  boolean hasReached(String name) {
    return reached.contains(name);
  }

  @Override
  public void close() {
    http.stop(0);
  }
}
