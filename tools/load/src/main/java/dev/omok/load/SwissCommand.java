package dev.omok.load;

import io.vertx.core.Future;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A whole tournament, checked against what its players saw. */
@Command(
    name = "swiss",
    description = "Plays a Swiss tournament to its end, and checks its table against the games.")
final class SwissCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final int LOOK_EVERY_MS = 100;

  @Option(names = "--players", description = "Default: ${DEFAULT-VALUE}.")
  private int players = 200;

  @Option(names = "--rounds", description = "Default: ${DEFAULT-VALUE}.")
  private int rounds = 9;

  @Option(names = "--postgres", paramLabel = "URL", description = "As for play.")
  private @Nullable String postgres;

  private final Tally tally = new Tally();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(postgres);
        Child server = Child.server(Child.JAR, store);
        Client client = new Client(server)) {
      String organiser =
          client
              .await(
                  () ->
                      client.post(
                          "/accounts",
                          "",
                          "{\"username\":\"organiser\",\"password\":\"a long evening\"}"))
              .getString("token");
      String plan =
          String.format(
              Locale.ROOT,
              """
          {"name":"Load","system":"swiss","rounds":%d,"game":{"clock":{"initialSeconds":600}}}""",
              rounds);
      String path =
          "/tournaments/"
              + client.await(() -> client.post("/tournaments", organiser, plan)).getString("id");
      List<Competitor> field = new ArrayList<>();
      while (field.size() < players) {
        field.add(client.await(() -> enter(client, path)));
      }

      long start = System.nanoTime();
      Duration cpu = server.cpu();
      JsonObject tournament = client.await(() -> client.post(path + "/start", organiser, ""));
      while (!tournament.getString("status").equals("over")
          && System.nanoTime() - start < PATIENCE.toNanos()) {
        Thread.sleep(LOOK_EVERY_MS);
        tournament = client.await(() -> client.get(path));
      }
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      System.out.printf(
          "%d players, %d rounds, in %.1f s; moves until confirmed: %s%n",
          players,
          tournament.getInteger("round"),
          time.toMillis() / 1000.0,
          new Sample(tally.take(), time, server.cpu().minus(cpu)));
      JsonObject end = tournament;
      client.await(() -> Future.succeededFuture(check(end, field)));
    }
    System.out.printf("%d faults%n", tally.faults().size());
    tally.faults().stream().distinct().limit(5).forEach(System.out::println);
    return tally.faults().isEmpty() ? 0 : 1;
  }

  private Future<Competitor> enter(Client client, String path) {
    return client
        .post("/players", "", "")
        .compose(
            login -> {
              Competitor player = new Competitor(login, client::connect, tally);
              return player
                  .listen()
                  .compose(open -> client.post(path + "/join", login.getString("token"), ""))
                  .map(player);
            });
  }

  /**
   * Everyone was at a board or had a bye in every round, met nobody twice, and scored what they
   * won.
   */
  private boolean check(JsonObject tournament, List<Competitor> field) {
    if (!"complete".equals(tournament.getString("ending"))) {
      tally.fault("The tournament's ending is " + tournament.getString("ending"));
    }
    Set<Set<String>> seen = new HashSet<>();
    for (JsonObject pairing : objects(tournament, "pairings")) {
      Set<String> ids =
          Stream.of("first", "second")
              .map(pairing::getJsonObject)
              .filter(Objects::nonNull)
              .map(seat -> seat.getString("id"))
              .collect(Collectors.toSet());
      if (!seen.add(ids)) {
        tally.fault("Paired twice: " + ids);
      }
    }
    Map<String, Double> scores =
        objects(tournament, "standings").stream()
            .collect(
                Collectors.toMap(
                    row -> row.getJsonObject("player").getString("id"),
                    row -> row.getDouble("score")));
    for (Competitor player : field) {
      int byes = seen.contains(Set.of(player.id())) ? 1 : 0;
      if (player.gamesEnded() + byes != rounds
          || scores.getOrDefault(player.id(), -1.0) != player.wins() + byes) {
        tally.fault(
            String.format(
                Locale.ROOT,
                "%s won %d of %d games, and has %s points",
                player.id(),
                player.wins(),
                player.gamesEnded(),
                scores.get(player.id())));
      }
    }
    return tally.faults().isEmpty();
  }

  private static List<JsonObject> objects(JsonObject holder, String name) {
    return holder.getJsonArray(name).stream().map(JsonObject.class::cast).toList();
  }
}
