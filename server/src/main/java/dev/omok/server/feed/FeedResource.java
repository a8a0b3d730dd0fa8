package dev.omok.server.feed;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.socket.EventStream;
import dev.omok.server.platform.socket.OpenSockets;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Access;
import dev.omok.server.player.Credential;
import dev.omok.server.player.Role;
import dev.omok.server.player.SocketLogins;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** A player's feed as server-sent events. */
@Path("/api/v1/players/me/events")
public final class FeedResource {
  private final OpenSockets sockets;
  private final SocketLogins logins;
  private final Followers followers;

  FeedResource(OpenSockets sockets, SocketLogins logins, Followers followers) {
    this.sockets = sockets;
    this.logins = logins;
    this.followers = followers;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(
      summary = "Follow my news",
      description = "Server-sent events. With `follow=false`, they end after what is pending.")
  @APIResponse(
      responseCode = "200",
      description = "The events.",
      content = @Content(mediaType = "text/event-stream"))
  public CompletionStage<@Nullable Void> followFeed(
      @QueryParam("follow") @DefaultValue("true") boolean follow, @Context Exchange exchange) {
    EventStream stream = sockets.admit(exchange);
    Followers.Follower follower = followers.of(stream, null);
    // Asked again, since a sign-out from now on must find this stream.
    Chores.detach(
        logins
            .of(stream, () -> {})
            .show(Credential.of(exchange.request()), true)
            .thenCompose(caller -> follower.greeted(caller, true).thenApply(done -> caller))
            .whenComplete(
                (caller, failure) -> {
                  if (failure != null || caller.isEmpty() || !follow) {
                    stream.end();
                  }
                }));
    return stream.closed();
  }
}
