package dev.omok.server.platform.http;

import jakarta.inject.Singleton;
import java.time.InstantSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The limiter under its older name, until no feature uses that. */
@Singleton
public final class RateLimiter extends dev.omok.server.platform.limits.RateLimiter {
  public RateLimiter(
      @ConfigProperty(name = "omok.rate-limit") String setting, InstantSource clock) {
    super(setting, clock);
  }
}
