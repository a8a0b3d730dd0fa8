package dev.omok.server.check;

import dev.omok.core.format.Hints;
import dev.omok.server.http.Problem;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Judges a stream of boards. */
@Path("/api/v1/check/batch")
public final class BatchResource {
  private final Slots slots;

  BatchResource(Slots slots) {
    this.slots = slots;
  }

  @POST
  public Response batch(RoutingContext context, InputStream body) {
    Hints hints = Requests.hints(context);
    slots.take(context);
    try {
      return Streamed.ok(context, "application/x-ndjson", new Batch(body, hints));
    } catch (UncheckedIOException e) {
      throw Problem.badRequest("The body stopped arriving before its first line was complete.");
    }
  }
}
