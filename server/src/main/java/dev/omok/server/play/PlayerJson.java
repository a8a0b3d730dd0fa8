package dev.omok.server.play;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;

/** A player in a seat. */
@RegisterForReflection
public record PlayerJson(@JsonUnwrapped Player player, Optional<Integer> computer) {
  public boolean is(String id) {
    return player.id().equals(id);
  }

  public static PlayerJson of(Player player) {
    return new PlayerJson(player, Player.computerLevel(player.id()));
  }
}
