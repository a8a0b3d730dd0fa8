package dev.omok.server.player;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.Optional;

/** The sanctions that are in force on a player. */
@RegisterForReflection
public record Sanctions(
    Optional<Instant> silencedUntil,
    Optional<Instant> bannedUntil,
    Optional<BanCause> banCause,
    Optional<Instant> barredUntil) {
  public boolean any() {
    return silencedUntil.isPresent() || bannedUntil.isPresent() || barredUntil.isPresent();
  }
}
