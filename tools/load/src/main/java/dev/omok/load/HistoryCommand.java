package dev.omok.load;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What a long history costs the lists and timers. Two servers run side by side and take turns. */
@Command(
    name = "history",
    description =
        "Times the lobby, my games, a chat and the sweep beside few games and beside many.")
final class HistoryCommand implements Callable<Integer> {
  private static final int FEW = 10_000;
  private static final int CALLS = 3000;
  private static final int SWEEPS = 20;
  private static final double TARGET = 1.5;

  @Option(names = "--games", description = "The long history (default: ${DEFAULT-VALUE}).")
  private int many = 1_000_000;

  @Option(
      names = "--postgres",
      arity = "2",
      paramLabel = "URL",
      description = "The JDBC URLs of two empty databases on this machine. Without them, SQLite.")
  private String @Nullable [] postgres;

  @Option(names = "--slow", description = "Add as many slow games that are being played.")
  private boolean slow;

  private final HttpClient http = HttpClient.newHttpClient();

  /** A server with a history, most of it one player's. */
  private record Site(Child server, String token) implements AutoCloseable {
    @Override
    public void close() {
      server.close();
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    try (Store small = new Store(postgres == null ? null : postgres[0]);
        Store large = new Store(postgres == null ? null : postgres[1]);
        Site young = open(small, FEW);
        Site old = open(large, many)) {
      System.out.printf("Median microseconds beside %,d games and %,d:%n", FEW, many);
      boolean met = compare("the lobby", "/api/v1/lobby", young, old);
      met &= compare("my games", "/api/v1/players/me/games?page=2", young, old);
      met &= compare("a game and its chat", "/api/v1/games/" + History.TALKATIVE, young, old);
      met &= report("the sweep", sweeps(young), sweeps(old));
      return met ? 0 : 1;
    }
  }

  private Site open(Store store, int games) throws IOException, InterruptedException, SQLException {
    JsonObject player;
    try (Child first = Child.server(Child.JAR, store)) {
      HttpRequest signUp =
          request(first, "/api/v1/players").POST(HttpRequest.BodyPublishers.noBody()).build();
      player = new JsonObject(http.send(signUp, BodyHandlers.ofString()).body());
    }
    store.execute(History.of(player.getString("id"), games));
    if (slow) {
      store.execute(History.slowGames(games));
    }
    return new Site(Child.server(Child.JAR, store), player.getString("token"));
  }

  /** The first half of the calls warms both servers up. */
  private boolean compare(String what, String path, Site young, Site old)
      throws IOException, InterruptedException {
    List<Double> few = new ArrayList<>();
    List<Double> lots = new ArrayList<>();
    // A finished game stays in memory until the next tick, and is read again only after that.
    boolean isGame = path.contains(History.TALKATIVE);
    for (int call = 0; call < (isGame ? CALLS / 15 : CALLS); call++) {
      few.add(micros(young, path));
      lots.add(micros(old, path));
      Thread.sleep(isGame ? 120 : 0);
    }
    int half = few.size() / 2;
    return report(what, few.subList(half, few.size()), lots.subList(half, lots.size()));
  }

  private double micros(Site site, String path) throws IOException, InterruptedException {
    HttpRequest request =
        request(site.server(), path).header("Authorization", "Bearer " + site.token()).build();
    long start = System.nanoTime();
    int status = http.send(request, BodyHandlers.discarding()).statusCode();
    if (status != 200) {
      throw new IOException(path + " answered " + status);
    }
    return (System.nanoTime() - start) / 1000.0;
  }

  /** The length of each of the server's next sweeps, from its metrics. */
  private List<Double> sweeps(Site site) throws IOException, InterruptedException {
    List<Double> micros = new ArrayList<>();
    double before = sweepSeconds(site);
    while (micros.size() < SWEEPS) {
      Thread.sleep(900);
      double after = sweepSeconds(site);
      if (after > before) {
        micros.add(1e6 * (after - before));
      }
      before = after;
    }
    return micros;
  }

  private double sweepSeconds(Site site) throws IOException, InterruptedException {
    HttpRequest scrape =
        request(site.server(), "/q/metrics")
            .header("Authorization", "Bearer " + Child.METRICS_TOKEN)
            .build();
    String metrics = http.send(scrape, BodyHandlers.ofString()).body();
    Matcher sum = Pattern.compile("omok_sweep_seconds_sum (\\S+)").matcher(metrics);
    if (!sum.find()) {
      throw new IOException("The metrics do not time the sweep");
    }
    return Double.parseDouble(sum.group(1));
  }

  private static boolean report(String what, List<Double> few, List<Double> many) {
    double ratio = median(many) / median(few);
    System.out.printf(
        "%-20s %,8.0f %,8.0f   %.2f times (target: at most %.1f)%n",
        what, median(few), median(many), ratio, TARGET);
    return ratio <= TARGET;
  }

  static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }

  private static HttpRequest.Builder request(Child server, String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path));
  }
}
