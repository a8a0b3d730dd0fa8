package dev.omok.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThinkersTest {
  @Test
  void pastItsBoundTheSolverIsRefusedButTheComputerStillGetsToMove() {
    Thinkers thinkers = new Thinkers();
    CompletableFuture<Void> release = new CompletableFuture<>();
    List<CompletableFuture<?>> solves = new ArrayList<>();

    assertThatThrownBy(
            () ->
                IntStream.range(0, 10_000).forEach(i -> solves.add(thinkers.solve(release::join))))
        .hasMessageContaining("busy");
    CompletableFuture<String> move = thinkers.move(() -> "moved");
    assertThat(thinkers.movesWaiting()).isEqualTo(1);

    release.complete(null);
    assertThat(move.join()).isEqualTo("moved");
    solves.forEach(CompletableFuture::join);
    thinkers.stop();
  }
}
