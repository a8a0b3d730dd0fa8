package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Request;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** How the site's files reach a browser. */
@QuarkusIntegrationTest
class DeliveryIT extends BrowserTest {
  private static final int BUDGET_BYTES = 90_000;
  private static final String PAGES =
      "/ /g/nothing /check /review /analysis /puzzles /account /@/nobody /players /tournaments /t/nothing /privacy /admin /nothing";

  private volatile boolean upgraded;

  @Test
  void theFirstLoadOfAGameIsWithinItsBudgetAndAsksNoOtherSite() {
    Match match = Match.start("{}").play("h8");
    Visitor visitor = stranger(phone().setLocale("ko-KR"));
    List<Request> requests = new ArrayList<>();
    visitor.page().onRequest(requests::add);

    visitor.open(match.path()).seesStones(1);

    List<Request> made = List.copyOf(requests);
    assertThat(made).allMatch(request -> request.url().startsWith(site()));
    int bytes =
        made.stream()
            .map(Request::sizes)
            .mapToInt(size -> size.responseHeadersSize + size.responseBodySize)
            .sum();
    System.out.printf(
        "A game page's first load: %d files, %d bytes with headers%n", made.size(), bytes);
    assertThat(bytes).isBetween(BUDGET_BYTES / 4, BUDGET_BYTES);
  }

  @Test
  void aPageNamesJustTheModulesThatItNeedsSoThatTheyLoadSideBySide() {
    expectInConsole("status of 404");
    Visitor visitor = stranger();
    for (String path : PAGES.split(" ", -1)) {
      assertPreloadsItsImports(visitor.open(path));
    }
  }

  private static void assertPreloadsItsImports(Visitor visitor) {
    visitor.find("header.top").waitFor();
    Object imported =
        visitor
            .page()
            .evaluate(
                """
                async () => {
                  const found = new Set([document.querySelector('[type=module]').src]);
                  for (const url of found) {
                    const code = await (await fetch(url)).text();
                    const imports = /(?:^|(?<=;))(?:import|export|}).*?from ?"(.+?)";/gm;
                    for (const [, name] of code.matchAll(imports)) {
                      found.add(new URL(name, url).href);
                    }
                  }
                  return [...found].slice(1).map((url) => new URL(url).pathname).sort();
                }""");

    Object preloaded =
        visitor
            .find("[rel=modulepreload]")
            .evaluateAll("links => links.map((link) => link.getAttribute('href'))");
    assertThat(preloaded).as(visitor.page().url()).isEqualTo(imported);
  }

  @Test
  void theSiteHasAManifestAndIconsThatAPhoneCanInstall() throws IOException {
    Visitor visitor = stranger().open("/");

    JsonObject read =
        visitor.page().context().newCDPSession(visitor.page()).send("Page.getAppManifest");

    assertThat(read.getAsJsonArray("errors")).isEmpty();
    assertThat(read.get("data").getAsString()).contains("standalone");
    for (int side : new int[] {192, 512}) {
      String icon = "/icons/icon-" + side + ".png";
      assertThat(read.get("data").getAsString()).contains(icon);
      assertThat(ImageIO.read(RestAssured.get(icon).asInputStream()).getWidth()).isEqualTo(side);
    }
  }

  @Test
  void anUpgradeReachesAReturningBrowser() throws IOException {
    expectInConsole("status of 404");
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    host.createContext("/", this::serveRelease);
    host.start();
    try {
      String page = "http://127.0.0.1:" + host.getAddress().getPort() + "/nothing";
      Visitor before = stranger().open(page).sees("Old words");
      assertThat(before.find(".old-markup")).hasCount(1);
      before.page().evaluate("navigator.serviceWorker.ready.then(() => null)");

      upgraded = true;
      Visitor after = before.newTab().open(page).sees("Page not found");

      assertThat(after.find(".old-markup")).hasCount(0);
      // Otherwise a page that is still loading would lose its server.
      after.page().context().close();
    } finally {
      host.stop(0);
    }
  }

  /**
   * Passes the server's files on under the server's own caching headers. Until the upgrade, a text
   * and a script differ, as in an older release.
   */
  private void serveRelease(HttpExchange exchange) throws IOException {
    Map<String, String> conditions = new HashMap<>();
    for (String name : List.of("If-None-Match", "If-Modified-Since", "Omok-Session")) {
      exchange
          .getRequestHeaders()
          .getOrDefault(name, List.of())
          .forEach(value -> conditions.put(name, value));
    }
    Response answer =
        RestAssured.given().headers(conditions).get(exchange.getRequestURI().getPath());
    for (String name : List.of("Content-Type", "Cache-Control", "ETag", "Last-Modified")) {
      answer
          .headers()
          .getValues(name)
          .forEach(value -> exchange.getResponseHeaders().add(name, value));
    }
    byte[] body = answer.asByteArray();
    String text = new String(body, UTF_8);
    String older =
        text.replace("Page not found", "Old words").replace("\"dead-end\"", "\"old-markup\"");
    if (!upgraded && !older.equals(text)) {
      body = older.getBytes(UTF_8);
      exchange.getResponseHeaders().set("ETag", "\"older\"");
    }
    try (exchange) {
      exchange.sendResponseHeaders(answer.statusCode(), body.length == 0 ? -1 : body.length);
      exchange.getResponseBody().write(body);
    }
  }
}
