package dev.omok.server.player;

import java.util.Optional;

/** Whoever calls a route that needs no token: a player, or nobody in particular. */
public record Visitor(Optional<Caller> caller) {
  /** Refuses a visitor who has shown no token. */
  public Caller signedIn() {
    return caller.orElseThrow(Authenticator::unknownToken);
  }

  public Optional<String> id() {
    return caller.map(Caller::id);
  }
}
