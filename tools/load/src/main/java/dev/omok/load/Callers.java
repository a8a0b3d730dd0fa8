package dev.omok.load;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.LongAdder;

/** REST clients that each repeat one errand on a thread of their own, until they are closed. */
final class Callers implements AutoCloseable {
  private static final String BOARD = ("0 ".repeat(18) + "0\n").repeat(19);

  /** A quiet opening, on which the solver uses all of its time. */
  private static final String HARD =
      "{\"size\":15,\"timeMs\":1000,\"moves\":\"h8 h9 i9 g7 j8 i7\"}";

  private static final int PAUSE_MS = 10;
  private static final int IMPATIENCE_MS = 100;

  interface Errand {
    void run() throws IOException, InterruptedException;
  }

  private final HttpClient http = HttpClient.newHttpClient();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final String api;
  private final Tally checks = new Tally();
  private final Map<String, LongAdder> counts = new ConcurrentHashMap<>();

  Callers(Child server) {
    api = "http://127.0.0.1:" + server.port() + "/api/v1";
  }

  void startChecking() {
    repeat(PAUSE_MS, this::check);
  }

  void startThinking(int computerGames, int solvers) {
    for (int i = 0; i < computerGames; i++) {
      repeat(PAUSE_MS, this::playTheComputer);
    }
    for (int i = 0; i < solvers; i++) {
      repeat(
          IMPATIENCE_MS, () -> count("/solve answered " + send("/solve", "", HARD).statusCode()));
    }
  }

  /** Right passwords cost a hash and a write, which is more than wrong ones do. */
  void startSigningIn(int callers) throws IOException, InterruptedException {
    String login = "{\"username\":\"flood\",\"password\":\"five in a row\"}";
    send("/accounts", "", login);
    for (int i = 0; i < callers; i++) {
      repeat(
          IMPATIENCE_MS,
          () -> count("/sessions answered " + send("/sessions", "", login).statusCode()));
    }
  }

  /** How long the top level takes to answer a first stone, on which it uses all of its time. */
  double computersReplyMs() throws IOException, InterruptedException {
    String token = new JsonObject(send("/players", "", "").body()).getString("token");
    String path =
        "/games/"
            + new JsonObject(send("/games", token, "{\"computer\":5}").body()).getString("id");
    long start = System.nanoTime();
    send(
        path + "/actions",
        token,
        JsonObject.of("type", "move", "ply", 1, "row", 10, "col", 10).encode());
    while (new JsonObject(send(path + "/join", token, "").body()).getJsonArray("moves").size()
        < 2) {
      Thread.sleep(PAUSE_MS);
    }
    return (System.nanoTime() - start) / 1e6;
  }

  Tally checks() {
    return checks;
  }

  String summary() {
    return new TreeMap<>(counts).toString();
  }

  private void check() throws IOException, InterruptedException {
    long start = System.nanoTime();
    int status = send("/check", "", BOARD).statusCode();
    checks.delivered(System.nanoTime() - start);
    count("/check answered " + status);
  }

  /** Random moves against the top level, which has a reply to think about after each. */
  private void playTheComputer() throws IOException, InterruptedException {
    String token = new JsonObject(send("/players", "", "").body()).getString("token");
    JsonObject game = new JsonObject(send("/games", token, "{\"computer\":5}").body());
    String path = "/games/" + game.getString("id");
    while (game.getString("status").equals("playing")) {
      if (game.getString("turn").equals("black")) {
        Random random = ThreadLocalRandom.current();
        JsonObject move =
            JsonObject.of(
                "type",
                "move",
                "ply",
                game.getJsonArray("moves").size() + 1,
                "row",
                random.nextInt(7, 14),
                "col",
                random.nextInt(7, 14));
        count(
            "moves against the computer answered "
                + send(path + "/actions", token, move.encode()).statusCode());
      }
      Thread.sleep(5 * IMPATIENCE_MS);
      game = new JsonObject(send(path + "/join", token, "").body());
    }
  }

  void count(String what) {
    counts.computeIfAbsent(what, key -> new LongAdder()).increment();
  }

  HttpResponse<String> send(String path, String token, String body)
      throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(api + path))
            .POST(HttpRequest.BodyPublishers.ofString(body));
    if (!token.isEmpty()) {
      request.header("Authorization", "Bearer " + token);
    }
    return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  void repeat(int pauseMs, Errand errand) {
    threads.execute(
        () -> {
          try {
            while (!threads.isShutdown()) {
              errand.run();
              Thread.sleep(pauseMs);
            }
          } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
          } catch (IOException | RuntimeException e) {
            count("failed with " + e);
          }
        });
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
