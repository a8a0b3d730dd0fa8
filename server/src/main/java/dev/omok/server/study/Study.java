package dev.omok.server.study;

import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Hints;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Player;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A study's heading. Anyone who has its id may read it, and only its owner may change it. */
record Study(
    String id,
    int version,
    String name,
    Player owner,
    Instant updatedAt,
    @Nullable Exercise exercise) {

  /** A study with its tree, as SGF. */
  record Whole(Study study, String sgf) {}

  static Entry entry(String sgf) {
    return Entries.all(sgf, Hints.NONE).get(0);
  }

  static Refused unknown() {
    return Refused.notFound("There is no study with this id.");
  }
}
