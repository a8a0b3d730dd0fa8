package dev.omok.server.push;

import dev.omok.server.platform.http.RouteLimits;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The key that a browser needs before it can subscribe. */
@Path("/api/v1/push/key")
public final class PushKeyResource {
  record PushKey(String key) {}

  private final Vapid vapid;

  PushKeyResource(Vapid vapid) {
    this.vapid = vapid;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get the server's public key for Web Push")
  public PushKey getPushKey() {
    return new PushKey(vapid.publicKey());
  }
}
