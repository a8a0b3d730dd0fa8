package dev.omok.load;

import static dev.omok.load.HistoryCommand.median;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What a large collection costs to import and to query, and what its import costs a move. */
@Command(name = "explorer", description = "Imports and queries 10,000 games and 100,000.")
final class ExplorerCommand implements Callable<Integer> {
  private static final int FEW = 10_000;
  private static final int MANY = 100_000;
  private static final int GAMES_PER_FILE = 10_000;
  private static final int PLIES = 40;
  private static final int QUERIES = 2000;
  private static final int QUIET_MOVES = 1500;

  /** A person's pace would give too few moves, and no pause at all would be a load of its own. */
  private static final int MOVE_PAUSE_MS = 5;

  @Option(
      names = "--postgres",
      paramLabel = "URL",
      description = "The JDBC URL of an empty database on this machine. Without it, SQLite.")
  private @Nullable String postgres;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Random random = new Random(1);
  private int port;

  private record Imported(String id, double seconds, List<Double> moves) {}

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    try (Store store = new Store(postgres);
        Child server =
            Child.server(
                Child.JAR,
                store,
                Map.of("OMOK_RATE_LIMIT", "off", "OMOK_COLLECTION_GAMES", "200000"))) {
      port = server.port();
      String owner =
          send("/accounts", "", "{\"username\":\"collector\",\"password\":\"five in a row\"}")
              .getString("token");
      // Both paths are warmed up first.
      importWhilePlaying(owner, "Warm-up", 3 * FEW);
      play(count -> count < QUIET_MOVES);
      double quiet = median(play(count -> count < QUIET_MOVES));
      Imported few = importWhilePlaying(owner, "Few", FEW);
      long before = store.bytes();
      Imported many = importWhilePlaying(owner, "Many", MANY);
      System.out.printf("A game takes %d bytes of disk.%n", (store.bytes() - before) / MANY);
      boolean met = report("seconds to import", few.seconds, many.seconds, 12);
      met &= report("a move's microseconds, alone and beside that", quiet, median(many.moves), 1.2);
      for (String query : List.of("", "h8", "h8i9g7", "h8i9g7j8f9j7", "h8&player=Player+7")) {
        met &= compare(owner, few.id, many.id, query);
      }
      return met ? 0 : 1;
    }
  }

  private Imported importWhilePlaying(String owner, String name, int games)
      throws InterruptedException {
    List<String> files = Stream.generate(this::file).limit(games / GAMES_PER_FILE).toList();
    long start = System.nanoTime();
    CompletableFuture<List<String>> ids =
        CompletableFuture.supplyAsync(
            () ->
                files.stream()
                    .map(file -> send("/collections?name=" + name, owner, file).getString("id"))
                    .toList());
    List<Double> moves = play(count -> !ids.isDone());
    return new Imported(ids.join().get(0), (System.nanoTime() - start) / 1e9, moves);
  }

  /** Each move's microseconds, over REST, in games whose stones never make a line. */
  private List<Double> play(IntPredicate goOn) throws InterruptedException {
    List<String> players =
        Stream.generate(() -> send("/players", "", "{}").getString("token")).limit(2).toList();
    List<Double> micros = new ArrayList<>();
    String game = "";
    for (int count = 0; goOn.test(count); count++) {
      int ply = count % 100;
      if (ply == 0) {
        if (count > 0) {
          send(game + "/actions", players.get(0), "{\"type\":\"resign\"}");
        }
        game = "/games/" + send("/games", players.get(0), "{\"color\":\"black\"}").getString("id");
        send(game + "/join", players.get(1), "{}");
      }
      JsonObject move =
          JsonObject.of(
              "type", "move", "ply", ply + 1, "row", 1 + ply / 10 * 2, "col", 1 + ply % 10 * 2);
      long start = System.nanoTime();
      send(game + "/actions", players.get(ply % 2), move.encode());
      micros.add((System.nanoTime() - start) / 1000.0);
      Thread.sleep(MOVE_PAUSE_MS);
    }
    return micros;
  }

  /** The two collections take turns, and the first half of the calls warms up. */
  private boolean compare(String owner, String few, String many, String query) {
    List<List<Double>> micros = List.of(new ArrayList<>(), new ArrayList<>());
    for (int call = 0; call < QUERIES; call++) {
      long start = System.nanoTime();
      send("/explorer?source=" + (call % 2 == 0 ? few : many) + "&moves=" + query, owner, null);
      double took = (System.nanoTime() - start) / 1000.0;
      if (call < 2 && query.isEmpty()) {
        System.out.printf("The first query builds an index in %.0f ms.%n", took / 1000);
      } else if (call >= QUERIES / 2) {
        micros.get(call % 2).add(took);
      }
    }
    return report(
        "microseconds for moves=" + query, median(micros.get(0)), median(micros.get(1)), 1.5);
  }

  /** Random games that start in the centre and spread from it, among 200 players. */
  private String file() {
    StringBuilder file = new StringBuilder();
    for (int game = 0; game < GAMES_PER_FILE; game++) {
      file.append("(;SZ[15]PB[Player ")
          .append(random.nextInt(200))
          .append("]PW[Player ")
          .append(random.nextInt(200));
      file.append("]EV[A cup]DT[")
          .append(2000 + random.nextInt(25))
          .append("]RE[")
          .append(random.nextBoolean() ? 'B' : 'W')
          .append("+R]");
      Set<String> taken = new HashSet<>();
      while (taken.size() < PLIES) {
        int reach = Math.min(5, (taken.size() + 2) / 3);
        String point =
            ""
                + (char) ('h' + random.nextInt(-reach, reach + 1))
                + (char) ('h' + random.nextInt(-reach, reach + 1));
        if (taken.add(point)) {
          file.append(taken.size() % 2 == 1 ? ";B[" : ";W[").append(point).append(']');
        }
      }
      file.append(")\n");
    }
    return file.toString();
  }

  /** A POST, or with no body a GET. */
  private JsonObject send(String path, String token, @Nullable String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1" + path));
    if (!token.isEmpty()) {
      request.header("Authorization", "Bearer " + token);
    }
    if (body != null) {
      request.POST(BodyPublishers.ofString(body));
    }
    HttpResponse<String> answer = http.sendAsync(request.build(), BodyHandlers.ofString()).join();
    if (answer.statusCode() >= 300) {
      throw new IllegalStateException(path + " answered " + answer.body());
    }
    return new JsonObject(answer.body());
  }

  private static boolean report(String what, double baseline, double measured, double target) {
    System.out.printf(
        "%-48s %,9.1f %,9.1f   %.2f times (target: at most %.1f)%n",
        what, baseline, measured, measured / baseline, target);
    return measured / baseline <= target;
  }
}
