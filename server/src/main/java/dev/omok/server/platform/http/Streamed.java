package dev.omok.server.platform.http;

import dev.omok.core.format.Format;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * An answer that is written while it is sent, once its route has returned.
 *
 * @param <T> the record that describes its JSON in the OpenAPI document, or {@link Format}
 * @param format that of a record file, or null for JSON
 */
@SuppressWarnings("UnusedTypeParameter") // The document reads it.
public record Streamed<T>(@Nullable Format format, Body body) {
  /** It may block. A refusal that it throws is sent instead, if nothing has gone out yet. */
  @FunctionalInterface
  public interface Body {
    void writeTo(OutputStream out) throws IOException;
  }

  public static <T> Streamed<T> json(Body body) {
    return new Streamed<>(null, body);
  }

  public static <T> Streamed<T> file(Format format, Body body) {
    return new Streamed<>(format, body);
  }
}
