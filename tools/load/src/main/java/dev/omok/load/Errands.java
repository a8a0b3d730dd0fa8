package dev.omok.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the people of a soak do, over and over. Each errand throws if it finds a fault. */
final class Errands {
  static final int PAIRS = 8;
  static final int ENTRANTS = 6;

  private static final String RATED = "{\"rated\":true,\"clock\":{\"initialSeconds\":3600}}";
  private static final int ROUNDS = 3;
  private static final int BATCH_BOARDS = 2000;
  private static final int IMPORTED_GAMES = 1500;

  /**
   * A notice that a killed server had taken is sent again after 15 seconds, and that can repeat.
   */
  private static final int PUSH_WITHIN_MS = 100_000;

  private static final int PAUSE_MS = 300;

  private final FailingSite site;
  private final Ledger ledger;
  private final PushService push;

  Errands(FailingSite site, Ledger ledger, PushService push) {
    this.site = site;
    this.ledger = ledger;
    this.push = push;
  }

  void ratedGame(String one, String other) throws InterruptedException {
    String id = site.post("/games", one, RATED).getString("id");
    site.post("/games/" + id + "/join", other, "");
    ledger.play(id, ThreadLocalRandom.current().nextInt(4, 60));
  }

  /** Its result is the only notice that the subscription takes, so that must arrive. */
  void slowGame(String one, String other) throws InterruptedException {
    String id =
        site.post("/games", one, "{\"rated\":true,\"clock\":{\"daysPerMove\":3}}").getString("id");
    String subscription = push.subscription(id);
    String resultsOnly =
        new JsonObject(subscription).put("muted", List.of("turn", "deadline", "match")).encode();
    site.call("PUT", "/api/v1/players/me/push", one, resultsOnly);
    site.post("/games/" + id + "/join", other, "");
    ledger.play(id, ThreadLocalRandom.current().nextInt(4, 20));
    for (int waited = 0; !push.hasReached(id); waited += PAUSE_MS) {
      if (waited > PUSH_WITHIN_MS) {
        throw new IllegalStateException("No push told of the result of " + id);
      }
      Thread.sleep(PAUSE_MS);
    }
    site.call("DELETE", "/api/v1/players/me/push", one, subscription);
  }

  /** A file that is sent again after each kill, whose games must then count once. */
  void importGames(String owner) throws InterruptedException {
    String file =
        IntStream.range(0, IMPORTED_GAMES)
            .mapToObj(game -> "(;PB[Player " + game + "]RE[B+R];B[hh];W[ig])")
            .collect(Collectors.joining("\n"));
    String id = site.post("/collections", owner, file).getString("id");
    String counts = site.call("GET", "/api/v1/explorer?moves=h8&source=" + id, owner, "");
    if (new JsonObject(counts).getInteger("black", 0) != IMPORTED_GAMES) {
      throw new IllegalStateException("An import that ended well has " + counts);
    }
    site.call("DELETE", "/api/v1/collections/" + id, owner, "");
    Thread.sleep(10 * PAUSE_MS);
  }

  /** A Swiss, whose table must show just the results that its games had. */
  void tournament(List<String> entrants) throws InterruptedException {
    String plan =
        String.format(
            Locale.ROOT,
            "{\"name\":\"Soak\",\"system\":\"swiss\",\"rounds\":%d,\"game\":%s}",
            ROUNDS,
            RATED);
    String path =
        "/tournaments/" + site.post("/tournaments", entrants.get(0), plan).getString("id");
    for (String entrant : entrants) {
      site.post(path + "/join", entrant, "");
    }
    site.post(path + "/start", entrants.get(0), "");
    Map<String, String> winners = new HashMap<>();
    JsonObject tournament;
    do {
      Thread.sleep(PAUSE_MS);
      tournament = site.get(path);
      for (JsonObject pairing : objects(tournament, "pairings")) {
        String game = pairing.getString("gameId");
        if (game != null && !winners.containsKey(game)) {
          winners.put(game, ledger.play(game, ThreadLocalRandom.current().nextInt(4, 8)));
        }
      }
    } while (!tournament.getString("status").equals("over"));
    for (JsonObject row : objects(tournament, "standings")) {
      int wins =
          Collections.frequency(winners.values(), row.getJsonObject("player").getString("id"));
      if (row.getDouble("score") != wins || winners.size() != ROUNDS * entrants.size() / 2) {
        throw new IllegalStateException(path + " has " + row + " after the winners " + winners);
      }
    }
  }

  void review() throws InterruptedException {
    JsonObject question = JsonObject.of("size", 15, "moves", Students.scattered(12), "timeMs", 300);
    JsonObject answer;
    do {
      Thread.sleep(PAUSE_MS);
      answer = site.post("/review", "", question.encode());
    } while (!answer.getBoolean("complete", true));
    Thread.sleep(10 * PAUSE_MS);
  }

  void batch() throws InterruptedException {
    String boards = "{\"board\":[[1,1,1,1,1]]}\n".repeat(BATCH_BOARDS);
    String answer = site.call("POST", "/api/v1/check/batch", "", boards);
    long wins = answer.lines().filter(line -> line.contains("\"winner\":\"black\"")).count();
    if (wins != BATCH_BOARDS) {
      throw new IllegalStateException("A batch that ended well had " + wins + " right answers");
    }
    Thread.sleep(5 * PAUSE_MS);
  }

  /** Begins one request of each kind that holds something, and leaves without a word. */
  void hangUp(String token) throws InterruptedException {
    String solve = "{\"moves\":\"h8 h9 i9 g7 j8 i7\",\"timeMs\":5000}";
    for (String request :
        List.of(
            "POST /api/v1/check HTTP/1.1\r\n%sContent-Length: 100000\r\n\r\n0 0 0",
            "POST /api/v1/check/batch HTTP/1.1\r\n%sContent-Length: 100000\r\n\r\n[[1]]\n",
            "POST /api/v1/solve HTTP/1.1\r\n%sContent-Length: "
                + solve.length()
                + "\r\n\r\n"
                + solve,
            "GET /api/v1/players/me/events HTTP/1.1\r\n%s\r\n",
            """
            GET /ws/lobby HTTP/1.1\r
            %sConnection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            \r
            """)) {
      try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), site.server().port())) {
        String headers = "Host: localhost\r\nAuthorization: Bearer " + token + "\r\n";
        socket.getOutputStream().write(request.formatted(headers).getBytes(UTF_8));
        Thread.sleep(ThreadLocalRandom.current().nextInt(PAUSE_MS / 3));
      } catch (IOException down) {
        Thread.sleep(PAUSE_MS);
      }
    }
  }

  private static List<JsonObject> objects(JsonObject holder, String name) {
    return holder.getJsonArray(name).stream().map(JsonObject.class::cast).toList();
  }
}
