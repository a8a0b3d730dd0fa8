package dev.omok.server.platform.work;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides whose turn it is on a search thread. Work comes in slices. A task that can be put down
 * goes to the back of its queue after each. One that cannot, such as a proof, calls {@link
 * Timeshare#giveWay}, which runs the more urgent kinds right there, on top of its own stack.
 */
final class Scheduler {
  /** Too short for a player to notice, and long beside the cost of taking a search up again. */
  static final Duration SLICE = Duration.ofMillis(20);

  private static final List<Priority> ALL = List.of(Priority.values());

  private record Job(
      Priority priority,
      String caller,
      Predicate<Timeshare> step,
      CompletableFuture<Boolean> done) {}

  private final LongSupplier nanoClock;
  private final List<FairQueue<Job>> queues =
      ALL.stream().map(each -> new FairQueue<Job>()).toList();

  Scheduler(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
  }

  /** Queues a task whose step says whether there is more to do. */
  CompletableFuture<?> add(Priority priority, String caller, Predicate<Timeshare> step) {
    Job job = new Job(priority, caller, step, new CompletableFuture<>());
    enqueue(job);
    return job.done();
  }

  synchronized int waiting(Priority priority) {
    return queue(priority).size();
  }

  synchronized int waiting(Priority priority, String caller) {
    return queue(priority).sizeOf(caller);
  }

  synchronized void awaitWork() throws InterruptedException {
    while (queues.stream().allMatch(queue -> queue.size() == 0)) {
      wait();
    }
  }

  /** Serves every kind until it has used its allowance or has nothing waiting. */
  void round() {
    round(ALL);
  }

  /** The same, for the kinds that go before this one. */
  void roundAbove(Priority priority) {
    round(ALL.subList(0, priority.ordinal()));
  }

  long now() {
    return nanoClock.getAsLong();
  }

  private void round(List<Priority> kinds) {
    long[] used = new long[kinds.size()];
    for (Job job = next(kinds, used); job != null; job = next(kinds, used)) {
      long start = now();
      runSlice(job);
      used[job.priority().ordinal()] += now() - start;
    }
  }

  private synchronized @Nullable Job next(List<Priority> kinds, long[] used) {
    for (Priority kind : kinds) {
      if (used[kind.ordinal()] < kind.allowanceNanos && queue(kind).size() > 0) {
        return queue(kind).remove();
      }
    }
    return null;
  }

  private void runSlice(Job job) {
    long end = now() + SLICE.toNanos();
    Timeshare share = new Timeshare(this, job.priority());
    try {
      while (job.step().test(share)) {
        if (now() - end >= 0) {
          enqueue(job);
          return;
        }
      }
      job.done().complete(true);
    } catch (RuntimeException | Error failure) {
      job.done().completeExceptionally(failure);
    }
  }

  private synchronized void enqueue(Job job) {
    queue(job.priority()).add(job.caller(), job);
    notifyAll();
  }

  private FairQueue<Job> queue(Priority priority) {
    return queues.get(priority.ordinal());
  }
}
