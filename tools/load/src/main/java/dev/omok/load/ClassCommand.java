package dev.omok.load;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A lesson at a school, which is one address, on a server with no setting changed. */
@Command(
    name = "class",
    description = "Has a class sign up, play and review its games, all at once from one address.")
final class ClassCommand implements Callable<Integer> {
  private static final Duration SIGN_UP_WITHIN = Duration.ofMinutes(1);

  private interface Task {
    void run(Pupil pupil) throws Exception;
  }

  /** Some could not take a step, so the lesson cannot go on. */
  private static final class Stuck extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  @Option(names = "--pupils", description = "An even number (default: ${DEFAULT-VALUE}).")
  private int size = 120;

  private final ExecutorService desks = Executors.newCachedThreadPool();

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Store store = new Store(null);
        Child server = Child.server(Child.JAR, store, Map.of())) {
      Pupil.Network school = new Pupil.Network(server);
      List<Pupil> pupils = IntStream.range(0, size).mapToObj(i -> new Pupil(school, i)).toList();
      Duration signUp = step("signed up", pupils, Pupil::signUp);
      step("opened their feed and the lobby", pupils, Pupil::openStartPage);
      step("listed or chose a challenge", pupils, Pupil::challenge);
      step("sat down", pupils, pupil -> pupil.sitWith(pupils.get(pupil.number ^ 1)));
      step("played to a five", pupils, Pupil::play);
      step("got their missed wins", pupils, Pupil::findMissedWins);
      System.out.printf(
          "    %d of them saw the win that they had missed%n",
          pupils.stream().filter(Pupil::sawMissedWin).count());
      step("saw marks in their review", pupils, Pupil::review);
      step("saved a study", pupils, Pupil::saveStudy);
      return signUp.compareTo(SIGN_UP_WITHIN) > 0 ? 1 : 0;
    } catch (Stuck stuck) {
      return 1;
    } finally {
      desks.shutdownNow();
    }
  }

  /** Has every pupil do one thing at the same moment, and gives the time until the last is done. */
  private Duration step(String done, List<Pupil> pupils, Task task) throws InterruptedException {
    long start = System.nanoTime();
    List<Future<Long>> work = new ArrayList<>();
    for (Pupil pupil : pupils) {
      work.add(
          desks.submit(
              () -> {
                task.run(pupil);
                return System.nanoTime() - start;
              }));
    }
    List<Long> nanos = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    for (Future<Long> one : work) {
      try {
        nanos.add(one.get());
      } catch (ExecutionException e) {
        faults.add(String.valueOf(e.getCause()));
      }
    }
    Duration all = Duration.ofNanos(System.nanoTime() - start);
    nanos.sort(null);
    System.out.printf(
        "%3d of %d %-32s half after %5.1f s, all after %5.1f s%n",
        nanos.size(),
        pupils.size(),
        done,
        nanos.isEmpty() ? 0 : nanos.get(nanos.size() / 2) / 1e9,
        all.toMillis() / 1e3);
    faults.stream().distinct().limit(3).forEach(fault -> System.out.println("    " + fault));
    if (!faults.isEmpty()) {
      throw new Stuck();
    }
    return all;
  }
}
