package dev.omok.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.options.RequestOptions;
import dev.omok.server.testing.Person;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;

/** Opens a browser for each visitor, and fails any test that leaves something in a console. */
abstract class BrowserTest {
  private final List<BrowserContext> contexts = new ArrayList<>();
  private final List<String> console = new ArrayList<>();
  private final List<Pattern> expected = new ArrayList<>();

  private FaultyProxy network;

  static String site() {
    return "http://127.0.0.1:" + RestAssured.port;
  }

  static NewContextOptions desktop() {
    return new NewContextOptions().setBaseURL(site()).setLocale("en-US").setViewportSize(1280, 720);
  }

  static NewContextOptions phone() {
    return desktop().setViewportSize(360, 640).setIsMobile(true).setHasTouch(true);
  }

  Visitor stranger() {
    return stranger(desktop());
  }

  Visitor stranger(NewContextOptions device) {
    BrowserContext context = Chromium.browser().newContext(device);
    contexts.add(context);
    context.setDefaultTimeout(Chromium.PATIENCE_MS);
    context.onWebError(error -> console.add(error.error()));
    context.onConsoleMessage(message -> console.add(message.text()));
    return new Visitor(context.newPage());
  }

  Visitor browserOf(Person player) {
    return browserOf(player, desktop());
  }

  /** A browser that has this player's cookie, and remembers who they are. */
  Visitor browserOf(Person player, NewContextOptions device) {
    ObjectNode stored = player.get("/players/me").extract().as(ObjectNode.class);
    Visitor visitor = browserThatStores(stored.put("id", player.id()), device);
    RequestOptions asThePage =
        RequestOptions.create()
            .setHeader("Authorization", "Bearer " + player.token())
            .setHeader("Omok-Session", "cookie")
            .setHeader("Referer", device.baseURL + "/");
    visitor.page().request().get(player.api().uri("/api/v1/players/me").toString(), asThePage);
    return visitor;
  }

  Visitor browserThatStores(ObjectNode player, NewContextOptions device) {
    String storage =
        """
        {"origins": [{"origin": "%s", "localStorage": [{"name": "omok.player", "value": %s}]}]}"""
            .formatted(device.baseURL, player.textNode(player.toString()));
    return stranger(device.setStorageState(storage));
  }

  /** The way to the server for a device that is {@link #behindNetwork}. */
  FaultyProxy network() {
    if (network == null) {
      expectInConsole("WebSocket connection to|net::ERR_|status of 502");
      try {
        network = new FaultyProxy(RestAssured.port);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return network;
  }

  NewContextOptions behindNetwork(NewContextOptions device) {
    return device.setBaseURL(network().address());
  }

  /** Chromium itself reports a request that fails, however well the page handles it. */
  void expectInConsole(String regex) {
    expected.add(Pattern.compile(regex));
  }

  @AfterEach
  void theConsoleStayedClean() throws IOException {
    contexts.forEach(BrowserContext::close);
    if (network != null) {
      network.close();
    }
    console.removeIf(line -> expected.stream().anyMatch(each -> each.matcher(line).find()));
    assertThat(console).as("the browser's console").isEmpty();
  }
}
