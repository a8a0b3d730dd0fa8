package dev.omok.server.player;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.SessionCookie;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** A player's devices, and signing them out. */
@Path("/api/v1/sessions")
public final class DevicesResource {
  @RegisterForReflection
  record Devices(List<SessionStore.Device> sessions) {}

  private final SessionStore store;

  private final Lifecycle lifecycle;

  DevicesResource(SessionStore store, Lifecycle lifecycle) {
    this.store = store;
    this.lifecycle = lifecycle;
  }

  @GET
  @Access(Role.OWNER)
  public CompletionStage<Response> list(RoutingContext request) {
    return store.devices(Caller.of(request)).thenApply(devices -> Json.ok(new Devices(devices)));
  }

  @DELETE
  @Path("current")
  @Access(Role.OWNER)
  public CompletionStage<Response> signOut(RoutingContext request) {
    return signOut(SessionStore.idOf(Caller.of(request).session()), request);
  }

  @DELETE
  @Path("{id}")
  @Access(Role.OWNER)
  public CompletionStage<Response> signOut(@PathParam("id") String id, RoutingContext request) {
    Caller caller = Caller.of(request);
    return lifecycle
        .signOut(caller.id(), id)
        .thenApply(
            closed -> {
              if (!closed) {
                throw Problem.notFound("You have no session with this id.");
              }
              if (SessionCookie.isWanted(request.request())
                  && id.equals(SessionStore.idOf(caller.session()))) {
                SessionCookie.clear(request.request());
              }
              return Json.done(closed);
            });
  }
}
