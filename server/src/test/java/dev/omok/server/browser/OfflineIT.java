package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What works with no server, once the site has been opened. */
@QuarkusIntegrationTest
class OfflineIT extends BrowserTest {
  private static final String READ_TEXTS = "fetch('/texts/play.en.json').then((r) => r.text())";

  private volatile boolean upgraded;

  @Test
  void levelOneIsBeatenAndTheGameReviewedAndAnalysed() throws IOException {
    Visitor visitor = withoutServer("/privacy").open("/play");

    visitor.find("[name=level]").first().check();
    visitor.press("Start the game").play("h8").seesStones(2).page().reload();
    LocalPlayer.win(visitor.seesStones(2), Visitor::click).sees("You won");

    visitor.control(AriaRole.LINK, "Review").click();
    visitor.sees("the game: White").keys("Home", "ArrowRight").seesStones(1);
    visitor.control(AriaRole.LINK, "Open in analysis").click();
    visitor.sees("positions a second").seesStones(1);
  }

  @Test
  void twoPeoplePlayRenjuAndAFoulIsRefused() throws IOException {
    Visitor visitor = withoutServer("/").open("/play");
    visitor.choose("Two players").select("Rule", "Renju").press("Start the game");
    for (String point : "f8 a1 g8 a3 h9 a5 h10 a7".split(" ", -1)) {
      visitor.play(point);
    }

    visitor.click("h8").sees("h8 is forbidden").seesStones(8).sees("Black to play");

    for (String point : "o1 a2 o3 a4".split(" ", -1)) {
      visitor.play(point);
    }
    visitor.sees("White wins");
  }

  @Test
  void anUpgradeLeavesAnOpenPageItsOwnFilesAndItsGame() throws IOException {
    expectInConsole("net::ERR_|WebSocket connection");
    HttpServer host =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    host.createContext("/", this::serveRelease);
    host.start();
    String play = "http://127.0.0.1:" + host.getAddress().getPort() + "/play";
    Visitor after;
    try {
      Visitor before = stranger().open(play).sees("Old words");
      awaitCopies(before, 1).page().reload();
      before.choose("Two players").press("Start the game").play("h8");

      upgraded = true;
      after = before.newTab().open(play).sees("Your own game");
      awaitCopies(after, 2);

      assertThat((String) before.page().evaluate(READ_TEXTS)).contains("Old words");
      before.play("i9").seesStones(2).press("Hint").sees("Nothing is threatened");
    } finally {
      host.stop(0);
    }
    after.page().reload();
    after.sees("Your own game").press("Continue").seesStones(2);
  }

  @Test
  void aLiveGamesPageFetchesNoCopyUntilTheGameIsOver() {
    Match match = Match.start("{}").play("h8 a1 i8 a3 j8 a5 k8 a7");
    Visitor visitor = browserOf(match.black()).open(match.path()).seesStones(8);
    awaitCopies(visitor, 0);

    visitor.play("l8").sees("You won");
    awaitCopies(visitor, 1);
    assertThat(visitor.find(".play.ended.won")).isVisible();
  }

  /** A visitor who has opened this one page, and from whom the server is then cut off. */
  private Visitor withoutServer(String address) throws IOException {
    Visitor visitor = LocalPlayer.withFixedLuck(stranger(behindNetwork(desktop()))).open(address);
    awaitCopies(visitor, 1);
    network().cut();
    return visitor;
  }

  private static Visitor awaitCopies(Visitor visitor, int count) {
    String copies =
        "navigator.serviceWorker.ready.then(() => caches.open('copies')).then((c) => c.keys()).then((k) => k.length)";
    visitor.page().waitForCondition(() -> visitor.page().evaluate(copies).equals(count));
    return visitor;
  }

  /** Passes the server's answers on. Until the upgrade, the version and a text are older ones. */
  private void serveRelease(HttpExchange exchange) throws IOException {
    String version = RestAssured.head("/").header("Omok-Version");
    Response answer =
        RestAssured.given()
            .header("Omok-Session", "cookie")
            .get(exchange.getRequestURI().getPath());
    for (String name : List.of("Content-Type", "Cache-Control", "Content-Security-Policy")) {
      answer.headers().getValues(name).forEach(v -> exchange.getResponseHeaders().add(name, v));
    }
    exchange.getResponseHeaders().add("Omok-Version", upgraded ? version : "old");
    String bytes = new String(answer.asByteArray(), ISO_8859_1);
    String sent =
        upgraded ? bytes : bytes.replace(version, "old").replace("Your own game", "Old words");
    try (exchange) {
      exchange.sendResponseHeaders(answer.statusCode(), sent.isEmpty() ? -1 : sent.length());
      exchange.getResponseBody().write(sent.getBytes(ISO_8859_1));
    }
  }
}
