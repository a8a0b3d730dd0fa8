package dev.omok.core.format;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The players' names, null where unknown. Each is kept on one line, without outer space. */
public record Names(@Nullable String black, @Nullable String white) {
  public static final Names UNKNOWN = new Names(null, null);

  public Names {
    black = tidy(black);
    white = tidy(white);
  }

  String text() {
    return Objects.toString(black, "") + Objects.toString(white, "");
  }

  Names swapped() {
    return new Names(white, black);
  }

  static @Nullable String tidy(@Nullable String name) {
    String line = name == null ? "" : name.replaceAll("\\p{Cc}+", " ").strip();
    // Record formats write a question mark for a name that is not known.
    return line.isEmpty() || line.equals("?") ? null : line;
  }
}
