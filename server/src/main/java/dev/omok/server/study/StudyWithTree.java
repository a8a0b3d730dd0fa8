package dev.omok.server.study;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Named;
import dev.omok.server.platform.http.JsonBytes;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A study as the routes give it. */
record StudyWithTree(
    @JsonUnwrapped Study study,
    @Schema(oneOf = {TreeJson.Tree.class, String.class}) @Nullable Object tree) {
  /** The form in which an answer holds the tree. */
  public enum TreeForm implements Named {
    JSON,
    SGF,
    NONE
  }

  /** The JSON is written at once, so that one that is too large is refused before any save. */
  static @Nullable Object tree(String sgf, TreeForm form) {
    return switch (form) {
      case JSON -> JsonBytes.written(new TreeJson(Study.entry(sgf).asTree()));
      case SGF -> sgf;
      case NONE -> null;
    };
  }
}
