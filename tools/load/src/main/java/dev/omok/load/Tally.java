package dev.omok.load;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Counts delivered moves and faults, on the event loop, for another thread to read. */
final class Tally {
  private final Recorder micros = new Recorder(3);
  private final Queue<String> faults = new ConcurrentLinkedQueue<>();

  void delivered(long nanos) {
    micros.recordValue(TimeUnit.NANOSECONDS.toMicros(nanos));
  }

  void fault(String what) {
    faults.add(what);
  }

  /** The latencies since the last call, in microseconds. */
  Histogram take() {
    return micros.getIntervalHistogram();
  }

  List<String> faults() {
    return List.copyOf(faults);
  }
}
