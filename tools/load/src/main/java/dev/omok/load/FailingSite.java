package dev.omok.load;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;

/** A server that is killed and started again, as clients see it who simply keep asking. */
final class FailingSite implements AutoCloseable {
  private static final int RETRY_MS = 100;
  private static final Duration ANSWER_WITHIN = Duration.ofSeconds(30);

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Store store;
  private final Map<String, String> settings;
  private volatile Child server;

  FailingSite(Store store, PushService push) throws IOException, InterruptedException {
    this.store = store;
    settings = Map.of("OMOK_RATE_LIMIT", "off", "OMOK_PUSH_HOSTS", push.origin());
    server = Child.server(Child.JAR, store, settings);
  }

  Child server() {
    return server;
  }

  void killAndRestart() throws IOException, InterruptedException {
    server.close();
    server = Child.server(Child.JAR, store, settings);
  }

  JsonObject get(String path) throws InterruptedException {
    return new JsonObject(call("GET", "/api/v1" + path, "", ""));
  }

  JsonObject post(String path, String token, String body) throws InterruptedException {
    return new JsonObject(call("POST", "/api/v1" + path, token, body));
  }

  /**
   * The first whole answer that is not "try again".
   *
   * @throws IllegalStateException if the server has failed in a way that it did not foresee
   */
  String call(String method, String path, String token, String body) throws InterruptedException {
    for (; ; Thread.sleep(RETRY_MS)) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
              .timeout(ANSWER_WITHIN)
              .header("Authorization", "Bearer " + token)
              .method(method, HttpRequest.BodyPublishers.ofString(body))
              .build();
      try {
        HttpResponse<String> answer = http.send(request, HttpResponse.BodyHandlers.ofString());
        if (answer.statusCode() == 500) {
          throw new IllegalStateException(path + " answered " + answer.body());
        }
        if (answer.statusCode() != 503) {
          return answer.body();
        }
      } catch (IOException killed) {
        // Whether it was carried out is not known, and asking again must be safe.
      }
    }
  }

  @Override
  public void close() {
    server.close();
  }
}
