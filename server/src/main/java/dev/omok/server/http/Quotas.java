package dev.omok.server.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;

/** Counts what is held of each {@link Quota}. Only an {@link Exchange} takes and gives back. */
@Singleton
final class Quotas {
  private record Share(Quota quota, String address) {}

  private final RateLimiter limits;
  private final long[] used = new long[Quota.values().length];
  private final Map<Share, Long> shares = new HashMap<>();

  Quotas(RateLimiter limits, MeterRegistry metrics) {
    this.limits = limits;
    for (Quota quota : Quota.values()) {
      Gauge.builder("omok.quota.used", () -> used(quota))
          .tag("quota", quota.id())
          .register(metrics);
      Gauge.builder("omok.quota.limit", () -> quota.total)
          .tag("quota", quota.id())
          .register(metrics);
    }
  }

  synchronized boolean take(Quota quota, String address, long amount) {
    Share share = new Share(quota, address);
    if (used(quota) + amount > quota.total
        || (limits.areOn() && shares.getOrDefault(share, 0L) + amount > quota.perAddress)) {
      return false;
    }
    used[quota.ordinal()] += amount;
    shares.merge(share, amount, Long::sum);
    return true;
  }

  synchronized void giveBack(Quota quota, String address, long amount) {
    used[quota.ordinal()] -= amount;
    shares.computeIfPresent(
        new Share(quota, address), (share, held) -> held == amount ? null : held - amount);
  }

  synchronized long used(Quota quota) {
    return used[quota.ordinal()];
  }
}
