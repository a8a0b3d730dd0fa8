package dev.omok.server.play;

import dev.omok.core.board.Color;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One of something for each seat. */
@RegisterForReflection
public record ByColor<T extends @Nullable Object>(T black, T white) {
  public T get(Color seat) {
    return seat == Color.BLACK ? black : white;
  }

  public static <T extends @Nullable Object> ByColor<T> of(Function<Color, T> value) {
    return new ByColor<>(value.apply(Color.BLACK), value.apply(Color.WHITE));
  }
}
