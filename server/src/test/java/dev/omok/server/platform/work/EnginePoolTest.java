package dev.omok.server.platform.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.DURATION;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EnginePoolTest {
  @Test
  void pastItsBoundTheSolverIsRefusedButTheComputerStillGetsToMove() {
    EnginePool engines = new EnginePool();
    CompletableFuture<Void> release = new CompletableFuture<>();
    List<CompletableFuture<?>> solves = new ArrayList<>();

    assertThatThrownBy(
            () ->
                IntStream.range(0, 10_000)
                    .forEach(i -> solves.add(engines.solve("", share -> release.join()))))
        .hasMessageContaining("busy");
    CompletableFuture<String> move = engines.move(() -> "moved");

    release.complete(null);
    assertThat(move.join()).isEqualTo("moved");
    solves.forEach(CompletableFuture::join);
    engines.stop();
  }

  @Test
  void aComputersMoveGoesAheadOfSearchesThatCameFirst() throws InterruptedException {
    EnginePool engines = new EnginePool();
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    Semaphore running = new Semaphore(0);
    List<CompletableFuture<Void>> holds =
        Stream.generate(CompletableFuture<Void>::new).limit(threads).toList();
    for (CompletableFuture<Void> hold : holds) {
      var unused =
          engines.solve(
              "",
              share -> {
                running.release();
                return hold.join();
              });
    }
    running.acquire(threads);
    List<String> order = new CopyOnWriteArrayList<>();
    var search = engines.solve("", share -> order.add("search"));
    var move = engines.move(() -> order.add("move"));

    holds.get(0).complete(null);
    CompletableFuture.allOf(search, move).join();

    assertThat(order).containsExactly("move", "search");
    holds.forEach(hold -> hold.complete(null));
    engines.stop();
  }

  @Test
  void aClassOfSurveysFromOneAddressSharesTheTimeAndNoneIsRefused() {
    EnginePool engines = new EnginePool();
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    Duration wanted = Duration.ofSeconds(10);
    assertThat(engines.solveInTime("school", wanted, (share, time) -> time).join())
        .isEqualTo(wanted);
    CompletableFuture<Void> release = new CompletableFuture<>();
    var unused =
        Stream.generate(() -> engines.solve("school", share -> release.join()))
            .limit(threads)
            .toList();

    List<CompletableFuture<Duration>> times =
        Stream.generate(() -> engines.solveInTime("school", wanted, (share, time) -> time))
            .limit(120)
            .toList();
    release.complete(null);

    assertThat(times).map(CompletableFuture::join).hasSize(120).first(DURATION).isLessThan(wanted);
    engines.stop();
  }

  @Test
  void aCancelledSearchGivesItsPlaceBack() {
    EnginePool engines = new EnginePool();
    for (int caller = 0; caller < 20 * Runtime.getRuntime().availableProcessors(); caller++) {
      CompletableFuture<Void> hold = new CompletableFuture<>();
      engines.solve("", share -> hold.join()).cancel(true);
      hold.complete(null);
      assertThat(engines.solve("", share -> "found").join()).isEqualTo("found");
    }
    engines.stop();
  }
}
