package dev.omok.server.player;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.SessionCookie;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** A player's devices, and signing them out. */
@Path("/api/v1/sessions")
public final class DevicesResource {
  record Devices(List<SessionStore.Device> sessions) {}

  private final SessionStore store;

  private final Lifecycle lifecycle;

  DevicesResource(SessionStore store, Lifecycle lifecycle) {
    this.store = store;
    this.lifecycle = lifecycle;
  }

  @GET
  @Access(Role.SIGNED_IN)
  @Operation(summary = "List my devices")
  public Devices listSessions(@Context Caller caller) {
    return new Devices(store.devices(caller));
  }

  @DELETE
  @Path("current")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Sign this device out")
  public void signOut(@Context Caller caller, @Context Exchange exchange) {
    closeSession(SessionStore.idOf(caller.session()), caller, exchange);
  }

  @DELETE
  @Path("{id}")
  @Access(Role.SIGNED_IN)
  @Operation(summary = "Sign one of my devices out")
  public void closeSession(
      @PathParam("id") String id, @Context Caller caller, @Context Exchange exchange) {
    if (!lifecycle.signOut(caller.id(), id)) {
      throw Refused.notFound("You have no session with this id.");
    }
    if (SessionCookie.isWanted(exchange.request())
        && id.equals(SessionStore.idOf(caller.session()))) {
      SessionCookie.clear(exchange.request());
    }
  }
}
