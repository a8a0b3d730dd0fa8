package dev.omok.server.platform.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SchedulerTest {
  private final List<String> order = new ArrayList<>();
  private long now;
  private final Scheduler scheduler = new Scheduler(() -> now);

  @Test
  void theMostUrgentKindGoesFirst() {
    for (Priority kind :
        List.of(Priority.REVIEW, Priority.ANALYSIS, Priority.PUZZLE, Priority.MOVE)) {
      add(kind, "", kind.name(), 1);
    }
    scheduler.round();
    assertThat(order).containsExactly("MOVE", "PUZZLE", "ANALYSIS", "REVIEW");
  }

  @Test
  void endlessAnalysisLeavesReviewsAShare() {
    add(Priority.ANALYSIS, "", "a", 100);
    add(Priority.REVIEW, "", "r", 100);
    rounds(2);
    assertThat(order).containsExactly("a", "a", "r", "a", "a", "r");
  }

  @Test
  void aCallerWithManyTasksGetsNoMoreTurnsThanOneWithOne() {
    add(Priority.REVIEW, "greedy", "g1", 100);
    add(Priority.REVIEW, "greedy", "g2", 100);
    add(Priority.REVIEW, "modest", "m", 100);
    rounds(6);
    assertThat(order).containsExactly("g1", "m", "g2", "m", "g1", "m");
  }

  @Test
  void aSearchThatCannotBePutDownPausesForAMoveAfterOneSlice() {
    var unused =
        scheduler.add(
            Priority.SOLVE,
            "",
            share -> {
              add(Priority.MOVE, "", "move", 1);
              add(Priority.SOLVE, "", "another proof", 1);
              share.giveWay();
              order.add("first slice");
              now += Scheduler.SLICE.toNanos();
              share.giveWay();
              order.add("second slice");
              return false;
            });
    rounds(2);
    assertThat(order).containsExactly("first slice", "move", "second slice", "another proof");
  }

  @Test
  void aTaskThatFailsTakesNoOtherWithIt() {
    CompletableFuture<?> failing =
        scheduler.add(Priority.PUZZLE, "", share -> order.get(0).isEmpty());
    add(Priority.REVIEW, "", "r", 1);
    scheduler.round();
    assertThat(failing).isCompletedExceptionally();
    assertThat(order).containsExactly("r");
  }

  private void add(Priority kind, String caller, String name, int slices) {
    AtomicInteger left = new AtomicInteger(slices);
    var unused =
        scheduler.add(
            kind,
            caller,
            share -> {
              order.add(name);
              now += Scheduler.SLICE.toNanos();
              return left.decrementAndGet() > 0;
            });
  }

  private void rounds(int count) {
    IntStream.range(0, count).forEach(round -> scheduler.round());
  }
}
