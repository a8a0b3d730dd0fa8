package dev.omok.server.check;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A 200 whose body is written while it is sent. */
final class Streamed {
  private Streamed() {}

  static Response ok(RoutingContext context, String mediaType, StreamingOutput body) {
    StreamingOutput guarded =
        out -> {
          try {
            body.write(out);
          } catch (IOException | UncheckedIOException clientLeft) {
            // No fault of the server's. A reset keeps half an answer from looking like a whole one.
            context.response().reset();
          }
        };
    return Response.ok(guarded, mediaType).build();
  }
}
