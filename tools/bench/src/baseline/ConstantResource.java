package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.http.Body;
import dev.omok.server.http.Json;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** The baseline for /check. Only the copy of the server that tools/bench/run builds has it. */
@Path("/api/v1/constant")
public final class ConstantResource {
  private static final byte[] ANSWER = "{\"winner\":null}".getBytes(UTF_8);

  @POST
  @NonBlocking
  public Response constant(RoutingContext context) {
    return Json.response(Body.bytes(context).length > 0 ? 200 : 400, ANSWER);
  }
}
