package dev.omok.server.explorer;

import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/**
 * Games that an account has imported.
 *
 * @param shared whether anyone who has its id may read it
 */
@RegisterForReflection
record GameCollection(
    String id, String name, Player owner, boolean shared, int games, Instant updatedAt) {
  static Refused unknown() {
    return Refused.notFound("There is no collection with this id, or its owner has not shared it.");
  }

  Source source() {
    return new Source(id, games, true);
  }
}
