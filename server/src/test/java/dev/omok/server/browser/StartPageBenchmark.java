package dev.omok.server.browser;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.omok.server.testing.ServerProcess;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A first visit to the start page on a slow link, beside the site's lightest page. It runs only
 * when -Dit.test names it.
 */
class StartPageBenchmark extends BrowserTest {
  private static final int TURNS = 3;

  /** The latency is added to every request. */
  private record Link(String name, double latencyMs, int bytesPerSecond) {}

  private static final List<Link> LINKS =
      List.of(
          new Link("DevTools' Slow 4G", 562.5, 180_000), new Link("Lighthouse's", 150, 200_000));

  /** Notes when each of the selectors first matches. */
  private static final String WATCH =
      """
      window.seen = {};
      new MutationObserver(() => {
        for (const selector of ['main', '.lead .board.playable']) {
          if (document.querySelector(selector)) seen[selector] ??= performance.now();
        }
      }).observe(document, {childList: true, subtree: true});""";

  @Test
  void firstVisit(@TempDir Path folder) throws Exception {
    int securePort = freePort();
    try (ServerProcess server =
        new ServerProcess(folder)
            .with("QUARKUS_HTTP_SSL_PORT", String.valueOf(securePort))
            .with("QUARKUS_HTTP_SSL_CERTIFICATE_KEY_STORE_FILE", keyStore(folder).toString())
            .with("QUARKUS_HTTP_SSL_CERTIFICATE_KEY_STORE_PASSWORD", "benchmark")) {
      String plain = "http://127.0.0.1:" + server.start().port();
      for (Link link : LINKS) {
        report(link, "HTTP/2", "https://127.0.0.1:" + securePort);
        report(link, "HTTP/1.1", plain);
      }
    }
  }

  private void report(Link link, String protocol, String site) {
    expectInConsole("SSL certificate error");
    double usable = median(link, site + "/", "main");
    double baseline = median(link, site + "/privacy", "main");
    System.out.printf(
        "%s, %s: usable at %.0f ms, %.2f times /privacy; the puzzle is playable at %.0f ms%n",
        link.name(),
        protocol,
        usable,
        usable / baseline,
        median(link, site + "/", ".lead .board.playable"));
  }

  private double median(Link link, String address, String selector) {
    return IntStream.range(0, TURNS)
        .mapToDouble(turn -> timeUntil(link, address, selector))
        .sorted()
        .toArray()[TURNS / 2];
  }

  private double timeUntil(Link link, String address, String selector) {
    Visitor visitor = stranger(phone().setIgnoreHTTPSErrors(true));
    JsonObject conditions = new JsonObject();
    conditions.addProperty("offline", false);
    conditions.addProperty("latency", link.latencyMs());
    conditions.addProperty("downloadThroughput", link.bytesPerSecond());
    conditions.addProperty("uploadThroughput", link.bytesPerSecond() / 2);
    CDPSession devTools = visitor.page().context().newCDPSession(visitor.page());
    devTools.send("Network.enable");
    devTools.send("Network.emulateNetworkConditions", conditions);
    visitor.page().addInitScript(WATCH);

    visitor.open(address).find(selector).waitFor();

    Number time = (Number) visitor.page().evaluate("(selector) => seen[selector]", selector);
    visitor.page().context().close();
    return time.doubleValue();
  }

  private static Path keyStore(Path folder) throws IOException, InterruptedException {
    Path file = folder.resolve("keys.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    new ProcessBuilder(
            keytool,
            "-genkeypair",
            "-keyalg",
            "EC",
            "-dname",
            "CN=localhost",
            "-storepass",
            "benchmark",
            "-keystore",
            file.toString())
        .start()
        .waitFor();
    return file;
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0)) {
      return socket.getLocalPort();
    }
  }
}
