package dev.omok.load;

import static java.util.Objects.requireNonNull;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One of a class, who asks for what the site's pages ask for. Any refusal is a fault. */
final class Pupil {
  private static final int SIZE = 15;

  /** The pages' own waits. */
  private static final int REVIEW_MS = 800;

  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final Duration MARKS_WITHIN = Duration.ofMinutes(5);

  /** The one connection pool and address that the whole class shares. */
  record Network(HttpClient http, int port) {
    Network(Child server) {
      this(HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build(), server.port());
    }
  }

  final int number;
  private final Network network;
  private final List<String> moves;
  private final List<WebSocket> sockets = new ArrayList<>();
  private final BlockingQueue<JsonObject> heard = new LinkedBlockingQueue<>();
  private String token = "";
  private String game = "";
  private boolean sawMissedWin;

  Pupil(Network network, int number) {
    this.network = network;
    this.number = number;
    moves = Lessons.game(number / 2);
  }

  /** Pupils arrive as guests, and then take a name. */
  void signUp() throws IOException, InterruptedException {
    token = post("/players", "").getString("token");
    post("/accounts", JsonObject.of("username", "pupil" + number, "password", "five in a row"));
  }

  void openStartPage() throws InterruptedException {
    open("/ws/me");
    next("ready");
    open("/ws/lobby");
    next("lobby");
  }

  void challenge() throws IOException, InterruptedException {
    if (isBlack()) {
      JsonObject clock = JsonObject.of("initialSeconds", 600);
      game =
          post(
                  "/games",
                  JsonObject.of(
                      "size", SIZE, "listed", true, "rated", true, "clock", clock, "color",
                      "black"))
              .getString("id");
    }
  }

  /** The start page stays open in another tab. */
  void sitWith(Pupil neighbour) throws IOException, InterruptedException {
    if (!isBlack()) {
      game = neighbour.game;
      post("/games/" + game + "/join", "");
    }
    open("/ws/games/" + game);
    next("state");
  }

  void play() throws InterruptedException {
    for (int ply = 1; ply <= moves.size(); ply++) {
      if (isBlack() == (ply % 2 == 1)) {
        String point = moves.get(ply - 1);
        int row = SIZE + 1 - Integer.parseInt(point.substring(1));
        int col = point.charAt(0) - 'a' + 1;
        JsonObject move = JsonObject.of("type", "move", "ply", ply, "row", row, "col", col);
        sockets.get(sockets.size() - 1).sendText(move.encode(), true).join();
      }
      next("move");
    }
    next("end");
  }

  void findMissedWins() throws IOException, InterruptedException {
    sawMissedWin = !post("/solve/missed", record()).getJsonArray("missed").isEmpty();
  }

  boolean sawMissedWin() {
    return sawMissedWin;
  }

  void review() throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (!hasMarks(post("/review", record().put("timeMs", REVIEW_MS)).getJsonArray("moves"))) {
      if (System.nanoTime() - start > MARKS_WITHIN.toNanos()) {
        throw new IOException("The review has no marks");
      }
    }
  }

  void saveStudy() throws IOException, InterruptedException {
    post("/studies?size=" + SIZE, String.join(" ", moves));
  }

  private static boolean hasMarks(JsonArray reviewed) {
    return reviewed.stream().anyMatch(move -> ((JsonObject) move).getValue("mark") != null);
  }

  private boolean isBlack() {
    return number % 2 == 0;
  }

  private JsonObject record() {
    return JsonObject.of("size", SIZE, "moves", String.join(" ", moves));
  }

  private JsonObject post(String path, Object body) throws IOException, InterruptedException {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + network.port() + "/api/v1" + path))
            .timeout(PATIENCE)
            .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
    if (!token.isEmpty()) {
      request.header("Authorization", "Bearer " + token);
    }
    HttpResponse<String> answer =
        network.http().send(request.build(), HttpResponse.BodyHandlers.ofString());
    if (answer.statusCode() >= 300) {
      throw new IOException(answer.body());
    }
    return new JsonObject(answer.body());
  }

  private void open(String path) {
    WebSocket socket =
        network
            .http()
            .newWebSocketBuilder()
            .buildAsync(URI.create("ws://127.0.0.1:" + network.port() + path), new Ear())
            .join();
    sockets.add(socket);
    socket.sendText(JsonObject.of("type", "hello", "token", token).encode(), true).join();
  }

  /** Waits for a message of this type on any of the pupil's sockets. */
  private void next(String type) throws InterruptedException {
    while (true) {
      JsonObject message =
          requireNonNull(
              heard.poll(PATIENCE.toSeconds(), TimeUnit.SECONDS), "No " + type + " came");
      if (message.getString("type").equals("error")) {
        throw new IllegalStateException(message.encode());
      }
      if (message.getString("type").equals(type)) {
        return;
      }
    }
  }

  private final class Ear implements WebSocket.Listener {
    private final StringBuilder text = new StringBuilder();

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
      text.append(part);
      if (last) {
        heard.add(new JsonObject(text.toString()));
        text.setLength(0);
      }
      socket.request(1);
      return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
      heard.add(JsonObject.of("type", "error", "closed", code));
      return null;
    }
  }
}
