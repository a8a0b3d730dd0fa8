package dev.omok.server.tournament;

import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Caller;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.NameBinding;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.core.UriInfo;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Turns away all but a tournament's organiser, before the request's body is looked at. */
class OrganiserGuard {
  /** Marks the routes that are guarded. Their path names the tournament as {@code id}. */
  @NameBinding
  @Retention(RetentionPolicy.RUNTIME)
  @interface OrganiserOnly {}

  private final TournamentStore store;

  OrganiserGuard(TournamentStore store) {
    this.store = store;
  }

  @OrganiserOnly
  @ServerRequestFilter(nonBlocking = true, priority = Priorities.USER + 2)
  Uni<Void> admit(RoutingContext request, UriInfo uri) {
    Caller caller = request.get(Caller.KEY);
    return Uni.createFrom()
        .completionStage(
            store
                .find(uri.getPathParameters().getFirst("id"))
                .thenAccept(
                    tournament -> {
                      if (!tournament.organiser().equals(caller.id())) {
                        throw Refused.forbidden("not-organiser", "Only the organiser can do this.");
                      }
                    }));
  }
}
