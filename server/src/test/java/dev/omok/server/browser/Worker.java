package dev.omok.server.browser;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.HashMap;
import java.util.Map;

/**
 * The site's service worker, reached through DevTools. A headless Chromium shows no notifications
 * and has no push service, so this records the former and stands in for the latter.
 */
final class Worker {
  private static final String RECORD =
      """
      self.shown = [];
      registration.showNotification = async (title, options) => shown.push({ title, ...options });
      clients.openWindow = async (path) => (self.opened = path);
      0""";

  private final Page blank;
  private final String origin;
  private final CDPSession devTools;
  private final Map<Integer, JsonObject> answers = new HashMap<>();
  private final String session;
  private String registration;
  private int lastId;

  /** Opens a blank tab of its own, which outlives the visitor's. */
  Worker(Visitor visitor) {
    origin = (String) visitor.page().evaluate("navigator.serviceWorker.ready.then(() => origin)");
    blank = visitor.newTab().page();
    devTools = blank.context().newCDPSession(blank);
    devTools.on("Target.receivedMessageFromTarget", this::hear);
    devTools.on("ServiceWorker.workerRegistrationUpdated", this::noteRegistration);
    devTools.send("ServiceWorker.enable");
    blank.waitForCondition(() -> registration != null);
    String target =
        devTools.send("Target.getTargets").getAsJsonArray("targetInfos").asList().stream()
            .map(JsonElement::getAsJsonObject)
            .filter(info -> info.get("url").getAsString().startsWith(origin + "/worker.js"))
            .findAny()
            .orElseThrow()
            .get("targetId")
            .getAsString();
    session =
        devTools
            .send("Target.attachToTarget", json(Map.of("targetId", target)))
            .get("sessionId")
            .getAsString();
    evaluate(RECORD);
  }

  /** Delivers a message as the browser does once it has decrypted it. */
  void push(String data) {
    devTools.send(
        "ServiceWorker.deliverPushMessage",
        json(Map.of("origin", origin, "registrationId", registration, "data", data)));
  }

  /** Waits for a notification, counted from 0, and gives its title and its options. */
  JsonObject notification(int number) {
    return once("shown[" + number + "]").getAsJsonObject();
  }

  /** Presses a notification, and gives the path that it opens. */
  String press(int number) {
    evaluate(
        "dispatchEvent(Object.assign(new Event('notificationclick'), {notification: {...shown["
            + number
            + "], close() {}}, waitUntil() {}}))");
    return once("self.opened").getAsString();
  }

  JsonElement evaluate(String expression) {
    int id = ++lastId;
    var params = Map.of("expression", expression, "returnByValue", true, "awaitPromise", true);
    String message =
        json(Map.of("id", id, "method", "Runtime.evaluate", "params", params)).toString();
    devTools.send(
        "Target.sendMessageToTarget", json(Map.of("sessionId", session, "message", message)));
    blank.waitForCondition(() -> answers.containsKey(id));
    return answers.get(id).getAsJsonObject("result").getAsJsonObject("result").get("value");
  }

  private JsonElement once(String expression) {
    return evaluate(
        "new Promise((done) => setInterval(() => %1$s && done(%1$s), 20))".formatted(expression));
  }

  private void hear(JsonObject event) {
    JsonObject message =
        JsonParser.parseString(event.get("message").getAsString()).getAsJsonObject();
    if (message.has("id")) {
      answers.put(message.get("id").getAsInt(), message);
    }
  }

  private void noteRegistration(JsonObject event) {
    event
        .getAsJsonArray("registrations")
        .forEach(one -> registration = one.getAsJsonObject().get("registrationId").getAsString());
  }

  private static JsonObject json(Map<String, ?> members) {
    return new Gson().toJsonTree(members).getAsJsonObject();
  }
}
