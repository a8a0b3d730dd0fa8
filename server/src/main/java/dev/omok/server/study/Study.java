package dev.omok.server.study;

import dev.omok.server.platform.http.Problem;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;

/** A study's heading. Anyone who has its id may read it, and only its owner may change it. */
@RegisterForReflection
record Study(String id, int version, String name, Player owner, Instant updatedAt) {

  /** A study with its tree, as SGF. */
  record Whole(Study study, String sgf) {}

  static Problem unknown() {
    return Problem.notFound("There is no study with this id.");
  }
}
