package dev.omok.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A manager's lines, read on a thread of their own, so that each has the time at which it came and
 * YXSTOP is heard during a search.
 */
final class GomocupInput {
  /** More than a full board's stones. A manager that sends more waits, as on a full pipe. */
  private static final int MAX_WAITING = 1024;

  /** A line without its outer space, or null for the end of the input. */
  private record Arrival(@Nullable String line, long nanos) {}

  private final BlockingQueue<Arrival> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
  private final AtomicInteger stops = new AtomicInteger();
  private Arrival last = new Arrival("", 0);

  GomocupInput(Iterator<String> lines, LongSupplier nanoClock) {
    Thread reader = new Thread(() -> read(lines, nanoClock), "manager");
    reader.setDaemon(true);
    reader.start();
  }

  /** Waits for the next line that is not blank. Null once the input has ended. */
  @Nullable String next() {
    try {
      last = last.line() == null ? last : waiting.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return null;
    }
    stops.addAndGet(isStop(last.line()) ? -1 : 0);
    return last.line();
  }

  /** The lines up to DONE. */
  List<String> block() {
    List<String> block = new ArrayList<>();
    for (String line = next(); line != null; line = next()) {
      if (line.equalsIgnoreCase("DONE")) {
        return block;
      }
      block.add(line);
    }
    throw new IllegalArgumentException("the input ended before DONE");
  }

  /** When the line that {@link #next()} last gave came. */
  long arrivalNanos() {
    return last.nanos();
  }

  /** Whether the manager has gone on without waiting for an answer. */
  boolean isAhead() {
    return !waiting.isEmpty();
  }

  /** Whether a YXSTOP has come since the command that is being answered. */
  boolean isStopped() {
    return stops.get() > 0;
  }

  private void read(Iterator<String> lines, LongSupplier nanoClock) {
    try {
      try {
        while (lines.hasNext()) {
          String line = lines.next().strip();
          stops.addAndGet(isStop(line) ? 1 : 0);
          if (!line.isEmpty()) {
            waiting.put(new Arrival(line, nanoClock.getAsLong()));
          }
        }
      } finally {
        waiting.put(new Arrival(null, 0));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean isStop(@Nullable String line) {
    return "YXSTOP".equalsIgnoreCase(line);
  }
}
