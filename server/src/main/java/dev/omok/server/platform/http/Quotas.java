package dev.omok.server.platform.http;

import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.work.Heap;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Counts what is held of each {@link Quota}. Only an {@link Exchange} takes and gives back. */
@Singleton
final class Quotas {
  /** Making the largest answer takes about half of this. */
  private static final int HEAP_MIB_PER_BUILD = 160;

  private record Share(Quota quota, String address) {}

  private final RateLimiter limits;
  private final int builders =
      Heap.share(HEAP_MIB_PER_BUILD, 1, Runtime.getRuntime().availableProcessors());
  private final int painters = Math.max(1, Runtime.getRuntime().availableProcessors() / 4);
  private final long[] used = new long[Quota.values().length];
  private final Map<Share, Long> shares = new HashMap<>();
  private final List<Runnable> waitingLines = new CopyOnWriteArrayList<>();

  Quotas(RateLimiter limits, MeterRegistry metrics) {
    this.limits = limits;
    for (Quota quota : Quota.values()) {
      Gauge.builder("omok.quota.used", () -> used(quota))
          .tag("quota", quota.id())
          .register(metrics);
      Gauge.builder("omok.quota.limit", () -> total(quota))
          .tag("quota", quota.id())
          .register(metrics);
    }
  }

  synchronized boolean hasRoom(Quota quota, String address, long amount) {
    long share = shares.getOrDefault(new Share(quota, address), 0L);
    return used(quota) + amount <= total(quota)
        && (!limits.areOn() || share + amount <= quota.perAddress);
  }

  synchronized void take(Quota quota, String address, long amount) {
    used[quota.ordinal()] += amount;
    shares.merge(new Share(quota, address), amount, Long::sum);
  }

  synchronized void giveBack(Quota quota, String address, long amount) {
    used[quota.ordinal()] -= amount;
    shares.computeIfPresent(
        new Share(quota, address), (share, held) -> held == amount ? null : held - amount);
  }

  void whenFreed(Runnable waitingLine) {
    waitingLines.add(waitingLine);
  }

  /** Lets those who wait try again. The caller must hold no lock. */
  void announceRoom() {
    waitingLines.forEach(Runnable::run);
  }

  private long total(Quota quota) {
    return switch (quota) {
      case BUILDERS -> Math.min(builders, quota.total);
      case PAINTERS -> Math.min(painters, quota.total);
      default -> quota.total;
    };
  }

  synchronized long used(Quota quota) {
    return used[quota.ordinal()];
  }
}
