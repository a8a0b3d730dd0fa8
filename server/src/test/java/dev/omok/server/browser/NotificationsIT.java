package dev.omok.server.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.AriaRole;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.PushService;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the offer on a page to a notification, through a push service on loopback. */
class NotificationsIT extends BrowserTest {
  private static final String SLOW = "{'clock':{'daysPerMove':3}}";

  /** The browser's own question and its push service, which must never be the real one. */
  private static final String BROWSER =
      """
      Object.defineProperty(Notification, 'permission', { get: () => localStorage.permission ?? 'default' });
      Notification.requestPermission = async () => (localStorage.permission = 'granted');
      const made = %s;
      const subscription = { ...made, options: {}, toJSON: () => made, unsubscribe: async () => true };
      PushManager.prototype.getSubscription = async () => (localStorage.key ? subscription : null);
      PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        if (!made) throw new DOMException('No push service', 'AbortError');
        localStorage.key = btoa(String.fromCharCode(...applicationServerKey));
        return subscription;
      };
      """;

  private static PushService service;
  private static ServerProcess server;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    service = new PushService();
    server = new ServerProcess(folder).with("OMOK_PUSH_HOSTS", service.origin());
    server.start();
  }

  @AfterAll
  static void stop() {
    server.close();
    service.close();
  }

  @Test
  void aPushReachesTheServiceWorkerWithNoTabOpenAndOpensItsGame() {
    Person black = server.api().person("Mina");
    Person white = server.api().person("Jonas");
    String game = black.play(white, SLOW);
    PushService.Device device = service.device();
    Visitor visitor =
        visitor(white, phone().setLocale("ko-KR"), BROWSER.formatted(device.subscription("")))
            .open("/g/" + game);
    visitor.sees("내 차례가 되면");
    assertThat(visitor.page().evaluate("Notification.permission")).isEqualTo("default");
    visitor.press("알림 받기").sees("이 기기로 알림을");
    String key = (String) visitor.page().evaluate("localStorage.key");
    Worker worker = new Worker(visitor);
    visitor.page().close();
    try (TestSocket board = black.hello(game)) {
      board.next(
          said ->
              !(said.has("presence") ? said.get("presence") : said).path("white").asBoolean(true));
    }

    black.act(game, Person.move(1, 8, 8)).statusCode(200);
    PushService.Message message = device.next();
    worker.push(message.shown().toString());

    assertThat(Base64.getUrlDecoder().decode(message.key()))
        .isEqualTo(Base64.getDecoder().decode(key));
    assertThat(
            worker
                .evaluate(
                    "clients.matchAll({includeUncontrolled: true}).then((tabs) => tabs.length)")
                .getAsInt())
        .isZero();
    JsonObject shown = worker.notification(0);
    assertThat(shown.get("title").getAsString()).isEqualTo("내 차례입니다. 상대: Mina");
    assertThat(shown.get("renotify").getAsBoolean()).isTrue();
    assertThat(worker.press(0)).isEqualTo("/g/" + game);
    worker.push("not JSON");
    assertThat(worker.notification(1).get("title").getAsString()).isEqualTo("Omok");
  }

  @Test
  void eachKindCanBeSwitchedOffAndEachVisitSendsTheSubscriptionAgain() {
    Person player = server.api().person("Player");
    String subscription = service.device().subscription("");
    Visitor visitor = visitor(player, desktop(), BROWSER.formatted(subscription)).open("/privacy");
    visitor.sees("push service").press("Settings").control(AriaRole.CHECKBOX, "Notify me").click();
    visitor.control(AriaRole.CHECKBOX, "A result").click();
    awaitMuted(player, List.of(List.of("result")));
    Axe.assertFindsNothing(visitor.page());

    player.send("DELETE", "/players/me/push", subscription).statusCode(204);
    visitor.open("/privacy");
    awaitMuted(player, List.of(List.of("result")));

    visitor.press("Settings").control(AriaRole.CHECKBOX, "Notify me").click();
    awaitMuted(player, List.of());
  }

  @Test
  void withoutPushAnOpenTabNotifiesThroughTheSameWorker() {
    Person black = server.api().person("Mover");
    Person white = server.api().person("Elsewhere");
    String game = black.play(white, "{}");
    Visitor visitor =
        visitor(white, desktop(), "document.hasFocus = () => false;" + BROWSER.formatted("null"));
    visitor
        .withOwnTime()
        .open("/privacy")
        .press("Settings")
        .control(AriaRole.CHECKBOX, "Notify me")
        .click();
    visitor.sees("only while the site is open").pass(Duration.ofSeconds(3));
    Worker worker = new Worker(visitor);

    black.act(game, Person.move(1, 8, 8)).statusCode(200);

    JsonObject shown = worker.notification(0);
    assertThat(shown.get("title").getAsString()).isEqualTo("It is your move against Mover.");
    assertThat(shown.get("tag").getAsString()).isEqualTo("/g/" + game);
  }

  @Test
  void anIphoneIsToldOfItsHomeScreen() {
    Person player = server.api().person("Player");
    Visitor visitor =
        visitor(player, phone(), "delete window.Notification; navigator.standalone = false;");

    visitor.open("/g/" + player.create(SLOW)).press("How?").sees("Add to Home Screen");
  }

  private Visitor visitor(Person player, NewContextOptions device, String script) {
    Visitor visitor = browserOf(player, device.setBaseURL(server.api().uri("").toString()));
    visitor.page().addInitScript(script);
    return visitor;
  }

  private static void awaitMuted(Person player, List<List<String>> muted) {
    await()
        .untilAsserted(
            () -> player.get("/players/me/export").body("pushSubscriptions.muted", equalTo(muted)));
  }
}
