package dev.omok.core.engine;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Lazy SMP: helpers search the same moves as an engine, and all that counts is what they leave in
 * its table.
 *
 * <p>An engine of one thread never makes this, so the browser's build has no threads in it. The
 * class is not final, because TeaVM follows every call into a final class.
 */
class LazySmp {
  private final List<Engine> helpers;

  LazySmp(int count, Supplier<Engine> helper) {
    helpers = Stream.generate(helper).limit(count).toList();
  }

  ScoredMove bestOf(Engine leader, Position position, int[] moves) {
    AtomicBoolean done = new AtomicBoolean();
    for (Engine helper : helpers) {
      helper.load(position, Budget.ofNodes(Long.MAX_VALUE).until(done::get));
    }
    return Threads.run(
            1 + helpers.size(),
            thread -> {
              try {
                return (thread == 0 ? leader : helpers.get(thread - 1)).bestOf(moves);
              } finally {
                done.compareAndSet(false, thread == 0);
              }
            })
        .get(0);
  }
}
