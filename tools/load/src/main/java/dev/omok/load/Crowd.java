package dev.omok.load;

import io.vertx.core.Future;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Many matches against one child server. They run on one event loop; the caller's thread waits. */
final class Crowd implements AutoCloseable {
  static final Duration MOVE_EVERY = Duration.ofSeconds(5);

  private static final String GAME = "{\"clock\":{\"initialSeconds\":3600,\"incrementSeconds\":5}}";
  private static final String RATED_GAME = GAME.replaceFirst("\\{", "{\"rated\":true,");
  private static final Duration LEAD_IN = Duration.ofSeconds(1);
  private static final int ARRIVING_AT_ONCE = 50;
  private static final int PATIENCE_SECONDS = 60;

  private final Client client;
  private final Child server;
  private final boolean real;
  private final @Nullable Members members;
  private final Tally tally = new Tally();
  private final List<Match> playing = new ArrayList<>();
  private final List<Match> all = new ArrayList<>();
  private int stretches;

  /**
   * @param real whether the server is the product, which wants players and games created first
   */
  Crowd(Child server, boolean real) {
    this(server, real, null);
  }

  /** Accounts that play rated games. */
  Crowd(Child server, Members members) {
    this(server, true, members);
  }

  private Crowd(Child server, boolean real, @Nullable Members members) {
    client = new Client(server);
    this.server = server;
    this.real = real;
    this.members = members;
  }

  void growTo(int games) {
    while (playing.size() < games) {
      int arriving = Math.min(ARRIVING_AT_ONCE, games - playing.size());
      List<Match> matches =
          client.await(
              () ->
                  Future.all(Stream.generate(this::arrive).limit(arriving).toList())
                      .map(done -> done.<Match>list()));
      playing.addAll(matches);
      all.addAll(matches);
    }
  }

  Sample paced(Duration time) throws InterruptedException {
    return paced(time, MOVE_EVERY);
  }

  /** Each game moves at its own moment in every period. The first second is not measured. */
  Sample paced(Duration time, Duration moveEvery) throws InterruptedException {
    // With the young generation that tools/load/run gives it, the driver then never pauses
    // mid-stretch.
    System.gc();
    Random random = new Random(stretches++);
    long period = moveEvery.toMillis();
    List<Long> timers = new ArrayList<>();
    forEach(
        match ->
            timers.add(
                client
                    .vertx()
                    .setPeriodic(1 + random.nextInt((int) period), period, timer -> match.move())));
    Thread.sleep(LEAD_IN.toMillis());
    Sample sample = measure(time);
    timers.forEach(client.vertx()::cancelTimer);
    settle();
    return sample;
  }

  /** Every player replies at once, until the time is up or the boards are full. */
  Sample flatOut(Duration time) throws InterruptedException {
    forEach(match -> match.eager(true));
    Sample sample = measure(time);
    forEach(match -> match.eager(false));
    settle();
    return sample;
  }

  /** Gets the server's code compiled, in games that then end and leave its memory. */
  void warmUp(int games, Duration time) throws InterruptedException {
    burst(games, time);
  }

  /** Plays flat out in games that then end, so that the next burst has empty boards. */
  Sample burst(int games, Duration time) throws InterruptedException {
    growTo(games);
    Sample sample = flatOut(time);
    forEach(Match::resign);
    playing.clear();
    return sample;
  }

  /** For each game so far, the last ply that a player was told of. */
  Map<String, Integer> told() {
    return client.await(
        () ->
            Future.succeededFuture(all.stream().collect(Collectors.toMap(Match::id, Match::told))));
  }

  Tally tally() {
    return tally;
  }

  List<String> faults() {
    return tally.faults();
  }

  private Sample measure(Duration time) throws InterruptedException {
    tally.take();
    tally.takeTrips();
    Duration cpu = server.cpu();
    long start = System.nanoTime();
    Thread.sleep(time.toMillis());
    return new Sample(
        tally.take(), Duration.ofNanos(System.nanoTime() - start), server.cpu().minus(cpu));
  }

  private void settle() throws InterruptedException {
    for (int tenths = 0; tenths < 10 * PATIENCE_SECONDS; tenths++) {
      if (client.await(() -> Future.succeededFuture(playing.stream().allMatch(Match::isSettled)))) {
        return;
      }
      Thread.sleep(100);
    }
    tally.fault("Some moves never arrived");
  }

  private Future<Match> arrive() {
    if (!real) {
      return connect(UUID.randomUUID().toString(), "", "");
    }
    Future<String> black = newPlayer();
    Future<String> white = newPlayer();
    return Future.all(black, white)
        .compose(both -> client.post("/games", black.result(), members == null ? GAME : RATED_GAME))
        .compose(
            game -> client.post("/games/" + game.getString("id") + "/join", white.result(), ""))
        .compose(game -> connect(game.getString("id"), black.result(), white.result()));
  }

  private Future<String> newPlayer() {
    return members == null
        ? client.post("/players", "", "").map(player -> player.getString("token"))
        : Future.succeededFuture(members.nextToken());
  }

  private Future<Match> connect(String id, String blackToken, String whiteToken) {
    Match match = new Match(id, tally, real);
    return seat(match, blackToken).compose(done -> seat(match, whiteToken)).map(match);
  }

  private Future<Void> seat(Match match, String token) {
    return client
        .connect("/ws/games/" + match.id(), token)
        .compose(socket -> match.seat(socket, token));
  }

  private void forEach(Consumer<Match> action) {
    client.await(
        () -> {
          playing.forEach(action);
          return Future.succeededFuture(true);
        });
  }

  @Override
  public void close() {
    client.close();
  }
}
