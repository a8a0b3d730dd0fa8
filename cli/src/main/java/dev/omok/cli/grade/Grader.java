package dev.omok.cli.grade;

import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Grades one program on every core. Results are taken in the boards' order, so the grade does not
 * depend on how many cores there are.
 */
public final class Grader {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Enough runs in hand that a slow one leaves no core idle. */
  private static final int LOOKAHEAD = 4 * CORES;

  private final TestSet tests;
  private final Function<String, Run> program;
  private final Consumer<String> progress;
  private final ExecutorService workers = Executors.newFixedThreadPool(CORES);

  private Grader(TestSet tests, Function<String, Run> program, Consumer<String> progress) {
    this.tests = tests;
    this.program = program;
    this.progress = progress;
  }

  /**
   * @param program runs on one input; it throws {@link UncheckedIOException} if it cannot start
   * @param progress is told, in a few words, how far the work has come
   */
  public static Grade grade(
      TestSet tests, Function<String, Run> program, Consumer<String> progress) {
    Grader grader = new Grader(tests, program, progress);
    try {
      return grader.grade();
    } catch (UncheckedIOException e) {
      return new Grade.NotStarted(String.valueOf(e.getMessage()));
    } finally {
      grader.workers.shutdownNow();
    }
  }

  private Grade grade() {
    AtomicInteger passed = new AtomicInteger();
    progress.accept("0 of " + tests.count() + " boards");
    Optional<Failure> first =
        firstFailure(
            tests.boards().iterator(),
            () -> progress.accept(passed.incrementAndGet() + " of " + tests.count() + " boards"));
    if (first.isEmpty()) {
      return new Grade.Passed(passed.get());
    }
    int number = passed.get() + 1;
    Shrinker shrinker =
        new Shrinker(
            tests.rule(),
            boards -> firstFailure(boards, () -> {}),
            failure ->
                progress.accept(
                    "board " + number + " failed; shrinking, stones left: " + failure.stones()));
    return new Grade.Failed(number, shrinker.shrink(first.get()));
  }

  private Optional<Failure> firstFailure(Iterator<Board> boards, Runnable onPass) {
    Deque<Future<Optional<Failure>>> running = new ArrayDeque<>();
    try {
      while (boards.hasNext() || !running.isEmpty()) {
        while (boards.hasNext() && running.size() < LOOKAHEAD) {
          Board board = boards.next();
          running.add(
              workers.submit(
                  () -> Failure.of(board, tests.answer(board), program.apply(tests.input(board)))));
        }
        Optional<Failure> failure = await(running.remove());
        if (failure.isPresent()) {
          return failure;
        }
        onPass.run();
      }
      return Optional.empty();
    } finally {
      // From the last, or a worker that is stopped would start a run that is still waiting.
      running.descendingIterator().forEachRemaining(run -> run.cancel(true));
    }
  }

  private static <T> T await(Future<T> result) {
    try {
      return result.get();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }
}
