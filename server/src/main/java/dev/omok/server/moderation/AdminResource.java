package dev.omok.server.moderation;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Page;
import dev.omok.server.player.Access;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** The operator's routes, which exist only with {@code OMOK_ADMIN_TOKEN}. */
@Path("/api/v1/admin")
public final class AdminResource {
  private final ReportStore reports;
  private final Moderator moderator;
  private final OperatorLog log;

  AdminResource(ReportStore reports, Moderator moderator, OperatorLog log) {
    this.reports = reports;
    this.moderator = moderator;
    this.log = log;
  }

  @GET
  @Path("reports")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> reports(RoutingContext request) {
    Page page = Page.of(request);
    return reports.open(page).thenApply(open -> page.answer("reports", open));
  }

  @DELETE
  @Path("reports/{id}")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> closeReport(@PathParam("id") String id) {
    return moderator.closeReport(id).thenApply(Json::done);
  }

  @GET
  @Path("players")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> players(RoutingContext request) {
    Page page = Page.of(request);
    String name = PlayerNames.guestName(request.request().getParam("name", ""));
    return moderator.search(name, page).thenApply(found -> page.answer("players", found));
  }

  @GET
  @Path("players/{playerId}")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> player(@PathParam("playerId") String idOrUsername) {
    return moderator.find(idOrUsername).thenApply(Json::ok);
  }

  @POST
  @Path("players/{playerId}/actions")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> act(
      @PathParam("playerId") String player, RoutingContext request) {
    return moderator
        .perform(player, Exchange.of(request).json(Moderator.Act.class))
        .thenApply(Json::ok);
  }

  @GET
  @Path("log")
  @Access(Role.OPERATOR)
  public CompletionStage<Response> log(RoutingContext request) {
    Page page = Page.of(request);
    return log.latest(page).thenApply(entries -> page.answer("entries", entries));
  }
}
