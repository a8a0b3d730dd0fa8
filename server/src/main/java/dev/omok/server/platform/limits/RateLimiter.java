package dev.omok.server.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.refusal.StartupException;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.TimeMeter;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Counts what each client uses on this node. {@code OMOK_RATE_LIMIT=off} lifts every count. */
@Singleton
@Startup(StartupException.SETTINGS_FIRST)
public final class RateLimiter {
  /** A class of 120 in which each has a game, their feed and a second tab, with some to spare. */
  public static final int SOCKETS_PER_ADDRESS = 600;

  /** Bounds the memory that counting takes. */
  private static final int MAX_BUCKETS = 100_000;

  private record Key(RateLimit limit, String client) {}

  private final boolean on;
  private final InstantSource clock;
  private final Cache<Key, Bucket> buckets = Caffeine.newBuilder().maximumSize(MAX_BUCKETS).build();
  private final Map<String, Integer> sockets = new ConcurrentHashMap<>();

  public RateLimiter(
      @ConfigProperty(name = "omok.rate-limit") String setting, InstantSource clock) {
    if (!setting.equalsIgnoreCase("on") && !setting.equalsIgnoreCase("off")) {
      throw new StartupException("OMOK_RATE_LIMIT is \"" + setting + "\", but must be on or off.");
    }
    this.on = setting.equalsIgnoreCase("on");
    this.clock = clock;
  }

  public boolean areOn() {
    return on;
  }

  /** Counts one use, or throws a 429 that says how long to wait. */
  public void spend(RateLimit limit, String client) {
    if (!on) {
      return;
    }
    ConsumptionProbe probe = bucket(limit, client).tryConsumeAndReturnRemaining(1);
    if (!probe.isConsumed()) {
      long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
      throw Refused.overLimit(
              "rate-limited", "Too many " + limit.what + ". Try again in " + seconds + " s.")
          .retryAfter(seconds);
    }
  }

  /** Counts one use if there is one left. */
  public boolean trySpend(RateLimit limit, String client) {
    return !on || bucket(limit, client).tryConsume(1);
  }

  /** Takes back a use that has turned out not to count. */
  public void refund(RateLimit limit, String client) {
    if (on) {
      bucket(limit, client).addTokens(1);
    }
  }

  /** A count of its own for one socket: true while a further use is allowed. */
  public BooleanSupplier allowance(RateLimit limit) {
    if (!on) {
      return () -> true;
    }
    Bucket bucket = bucket(limit);
    return () -> bucket.tryConsume(1);
  }

  /** Counts a socket, which must be released even if it is one too many. */
  public boolean admitSocket(String address) {
    return sockets.merge(address, 1, Integer::sum) <= SOCKETS_PER_ADDRESS || !on;
  }

  public void releaseSocket(String address) {
    sockets.computeIfPresent(address, (key, count) -> count == 1 ? null : count - 1);
  }

  private Bucket bucket(RateLimit limit, String client) {
    return buckets.get(new Key(limit, client), key -> bucket(limit));
  }

  private Bucket bucket(RateLimit limit) {
    TimeMeter time =
        new TimeMeter() {
          @Override
          public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
          }

          @Override
          public boolean isWallClockBased() {
            return true;
          }
        };
    return Bucket.builder()
        .addLimit(rate -> rate.capacity(limit.count).refillGreedy(limit.count, limit.period))
        .withCustomTimePrecision(time)
        .build();
  }
}
