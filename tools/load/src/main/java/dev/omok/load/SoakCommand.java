package dev.omok.load;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Everything at once, on a server that is killed over and over, and then on one that is not. */
@Command(
    name = "soak",
    description = "Kills a busy server again and again, and then looks for losses and leaks.")
final class SoakCommand implements Callable<Integer> {
  /** The last stretch: work, rest, work for twice as long, and rest. */
  private static final Duration CALM_WORK = Duration.ofSeconds(30);

  /** Idle pool threads end after 30 seconds. */
  private static final Duration REST = Duration.ofSeconds(40);

  private static final Duration FINISH_WITHIN = Duration.ofMinutes(2);

  /** Compiled code, caches and pools settle a little above where they first stood. */
  private static final double HEAP_TOLERANCE = 1.1;

  private static final int THREAD_TOLERANCE = 2;

  private interface Errand {
    void run() throws InterruptedException;
  }

  private interface Meanwhile {
    void run() throws IOException, InterruptedException;
  }

  @Option(names = "--kills", description = "Default: ${DEFAULT-VALUE}.")
  private int kills = 55;

  @Option(
      names = "--seconds",
      description = "The mean time from one kill to the next (default: ${DEFAULT-VALUE}).")
  private int seconds = 13;

  @Option(names = "--postgres", paramLabel = "URL", description = "As for play.")
  private @Nullable String postgres;

  private final List<String> faults = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException, SQLException {
    try (Store store = new Store(postgres)) {
      Child.server(Child.JAR, store).close();
      Members members = Members.enrol(store, Errands.PAIRS + Errands.ENTRANTS + 2);
      try (PushService push = new PushService();
          FailingSite site = new FailingSite(store, push)) {
        Ledger ledger = new Ledger(site);
        List<Errand> errands = errands(new Errands(site, ledger, push), members);
        work(errands, () -> killAgainAndAgain(site));
        work(errands, () -> Thread.sleep(CALM_WORK.toMillis()));
        Map<String, Double> before = atRest(site);
        work(errands, () -> Thread.sleep(2 * CALM_WORK.toMillis()));
        compare(before, atRest(site));
        faults.addAll(ledger.audit(store));
      }
    }
    System.out.printf("%d kills, %d faults%n", kills, faults.size());
    faults.stream().limit(10).forEach(System.out::println);
    return faults.isEmpty() ? 0 : 1;
  }

  /** The players of the rated games sit in a ring, so each has two games that end at any time. */
  private static List<Errand> errands(Errands all, Members members) {
    List<String> ring = Stream.generate(members::nextToken).limit(Errands.PAIRS).toList();
    List<String> entrants = Stream.generate(members::nextToken).limit(Errands.ENTRANTS).toList();
    List<Errand> errands = new ArrayList<>();
    for (int i = 0; i < ring.size(); i++) {
      String one = ring.get(i);
      String other = ring.get((i + 1) % ring.size());
      errands.add(() -> all.ratedGame(one, other));
    }
    errands.add(() -> all.tournament(entrants));
    String one = members.nextToken();
    String other = members.nextToken();
    errands.add(() -> all.slowGame(one, other));
    errands.add(() -> all.importGames(one));
    errands.add(all::review);
    errands.add(all::batch);
    errands.add(() -> all.hangUp(ring.get(0)));
    return errands;
  }

  private void killAgainAndAgain(FailingSite site) throws IOException, InterruptedException {
    Random random = new Random(1);
    for (int kill = 0; kill < kills; kill++) {
      long period = (long) (1000 * seconds * (0.7 + 0.6 * random.nextDouble()));
      Thread.sleep(Math.max(period / 4, period - site.server().startUp().toMillis()));
      site.killAndRestart();
    }
  }

  /** Repeats every errand for as long as something else takes, and then lets each finish. */
  private void work(List<Errand> errands, Meanwhile meanwhile)
      throws IOException, InterruptedException {
    ExecutorService threads = Executors.newCachedThreadPool();
    AtomicBoolean enough = new AtomicBoolean();
    List<Future<Boolean>> running = new ArrayList<>();
    for (Errand errand : errands) {
      running.add(
          threads.submit(
              () -> {
                while (!enough.get()) {
                  errand.run();
                }
                return true;
              }));
    }
    meanwhile.run();
    enough.set(true);
    for (Future<Boolean> errand : running) {
      try {
        errand.get(FINISH_WITHIN.toSeconds(), TimeUnit.SECONDS);
      } catch (ExecutionException | TimeoutException e) {
        faults.add(e.toString());
      }
    }
    threads.shutdownNow();
  }

  private static Map<String, Double> atRest(FailingSite site)
      throws IOException, InterruptedException {
    Thread.sleep(REST.toMillis());
    Map<String, Double> held = new TreeMap<>();
    Pattern.compile(
            "(?m)^(jvm_threads_live_threads|omok_(?:sockets|requests|quota_used\\S*|engine_waiting\\S*)) (\\S+)$")
        .matcher(site.call("GET", "/q/metrics", Child.METRICS_TOKEN, ""))
        .results()
        .forEach(line -> held.put(line.group(1), Double.parseDouble(line.group(2))));
    held.put("heap, KB", site.server().liveHeapBytes() / 1000.0);
    return held;
  }

  private void compare(Map<String, Double> before, Map<String, Double> after) {
    after.forEach(
        (what, now) -> {
          double then = before.getOrDefault(what, 0.0);
          double allowed =
              what.startsWith("heap")
                  ? then * HEAP_TOLERANCE
                  : what.startsWith("jvm") ? then + THREAD_TOLERANCE : 0;
          System.out.printf("%-48s %,9.0f %,9.0f%n", what, then, now);
          if (now > allowed) {
            faults.add(what + " stays at " + now);
          }
        });
  }
}
