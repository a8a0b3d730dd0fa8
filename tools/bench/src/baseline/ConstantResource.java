package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/**
 * The baseline for /check: it has the same limits, reads the same body and stays on the event loop,
 * but judges nothing. Only the copy of the server that tools/bench/run builds has it.
 */
@Path("/api/v1/constant")
public final class ConstantResource {
  private static final byte[] ANSWER = "{\"winner\":null}".getBytes(UTF_8);

  @POST
  @NonBlocking
  @RouteLimits(bodyBytes = RouteLimits.MIB, rateLimited = false, anyOrigin = true)
  public Response constant(RoutingContext context) {
    int status = Exchange.of(context).body().length > 0 ? 200 : 400;
    return Response.status(status).type("application/json").entity(ANSWER).build();
  }
}
