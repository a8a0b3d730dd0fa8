package dev.omok.load;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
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

  private final List<Trip> trips = new ArrayList<>();
  private boolean keepsTrips;

  /** One move's way to the opponent, on the wall clock. */
  record Trip(Instant start, Instant end) {
    Duration length() {
      return Duration.between(start, end);
    }
  }

  synchronized void keepTrips(boolean keep) {
    keepsTrips = keep;
  }

  /** Those since the last call. */
  synchronized List<Trip> takeTrips() {
    List<Trip> taken = List.copyOf(trips);
    trips.clear();
    return taken;
  }

  synchronized void delivered(long nanos) {
    if (keepsTrips) {
      Instant now = Instant.now();
      trips.add(new Trip(now.minusNanos(nanos), now));
    }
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
