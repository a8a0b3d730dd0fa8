package dev.omok.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Format;
import dev.omok.core.game.Action;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Fields;
import dev.omok.server.http.Json;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.http.Secrets;
import dev.omok.server.player.Players;
import dev.omok.server.store.GameStore;
import dev.omok.server.store.ServiceClock;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;

/** Creating, joining, playing and reading games over REST. */
@Path("/api/v1/games")
public final class GamesResource {
  private final Rooms rooms;
  private final GameStore store;
  private final ServiceClock clock;
  private final Players players;
  private final Admission admission;
  private final Actions actions;
  private final Secrets secrets;

  GamesResource(
      Rooms rooms,
      GameStore store,
      ServiceClock clock,
      Players players,
      Admission admission,
      Actions actions,
      Secrets secrets) {
    this.rooms = rooms;
    this.store = store;
    this.clock = clock;
    this.players = players;
    this.admission = admission;
    this.actions = actions;
    this.secrets = secrets;
  }

  @POST
  public CompletionStage<Response> create(RoutingContext request) {
    Challenge challenge = Challenge.read(Exchange.of(request).fields());
    return admission
        .toNewGame(request)
        .thenCompose(
            player -> clock.now().thenApply(now -> challenge.open(player, secrets.coinToss(), now)))
        .thenCompose(events -> store.create(GameIds.next(secrets), challenge.listed(), events))
        .thenCompose(id -> rooms.in(id, Room::look))
        .thenApply(
            view ->
                Response.fromResponse(game(view))
                    .status(201)
                    .header("Location", "/api/v1/games/" + view.id())
                    .build());
  }

  @GET
  @Path("{id}")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id) {
    return rooms.in(id, Room::look).thenApply(GamesResource::game);
  }

  @POST
  @Path("{id}/join")
  public CompletionStage<Response> join(@PathParam("id") String id, RoutingContext request) {
    return admission
        .toGame(request, id)
        .thenCompose(player -> rooms.in(id, room -> Actions.act(room, player, new Action.Join())))
        .thenApply(outcome -> game(outcome.view()));
  }

  @POST
  @Path("{id}/actions")
  public CompletionStage<Response> act(@PathParam("id") String id, RoutingContext request) {
    return players
        .of(request)
        .thenCompose(
            player ->
                rooms.in(
                    id, room -> actions.perform(room, player, Exchange.of(request).fields(), 0)))
        .thenApply(outcome -> game(outcome.view()));
  }

  @GET
  @Path("{id}/record")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> record(
      @PathParam("id") String id,
      @QueryParam("format") @DefaultValue("sgf") String formatId,
      RoutingContext request) {
    Format format = Fields.choice("format", formatId, Format.class);
    return rooms
        .in(id, Room::look)
        .thenApply(
            view ->
                Response.ok(format.write(Records.of(view)).getBytes(UTF_8))
                    .type(Exchange.of(request).typeForText(format.mediaType()) + "; charset=utf-8")
                    .header(
                        "Content-Disposition",
                        "inline; filename=\"omok-" + view.id() + "." + format.extension() + "\"")
                    .build());
  }

  private static Response game(View view) {
    return Json.ok(new GameJson(view)::writeAll);
  }
}
