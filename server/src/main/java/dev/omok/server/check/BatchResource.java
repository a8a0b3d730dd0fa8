package dev.omok.server.check;

import dev.omok.core.format.Hints;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.InputStream;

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
    return Response.ok(new Batch(body, hints), "application/x-ndjson").build();
  }
}
