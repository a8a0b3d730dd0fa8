package dev.omok.server.play;

import dev.omok.core.format.Format;
import dev.omok.core.game.Action;
import dev.omok.server.db.ServiceClock;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.player.Authenticator;
import dev.omok.server.player.Secrets;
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
  private final Authenticator authenticator;
  private final NewGameLimits newGameLimits;
  private final Actions actions;
  private final Secrets secrets;

  GamesResource(
      Rooms rooms,
      GameStore store,
      ServiceClock clock,
      Authenticator authenticator,
      NewGameLimits newGameLimits,
      Actions actions,
      Secrets secrets) {
    this.rooms = rooms;
    this.store = store;
    this.clock = clock;
    this.authenticator = authenticator;
    this.newGameLimits = newGameLimits;
    this.actions = actions;
    this.secrets = secrets;
  }

  @POST
  public CompletionStage<Response> create(RoutingContext request) {
    NewGameRequest asked = Exchange.of(request).json(NewGameRequest.class);
    return newGameLimits
        .toNewGame(request)
        .thenCompose(
            player -> clock.now().thenApply(now -> asked.open(player, secrets.coinToss(), now)))
        .thenCompose(
            events -> store.create(GameIds.next(secrets), asked.listed().orElse(false), events))
        .thenCompose(id -> rooms.in(id, Room::look))
        .thenApply(
            view ->
                Json.response(201, GameJson.of(view))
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
    return newGameLimits
        .toGame(request, id)
        .thenCompose(player -> rooms.in(id, room -> Actions.act(room, player, new Action.Join())))
        .thenApply(outcome -> game(outcome.view()));
  }

  @POST
  @Path("{id}/actions")
  public CompletionStage<Response> act(@PathParam("id") String id, RoutingContext request) {
    return authenticator
        .of(request)
        .thenCompose(
            player ->
                rooms.in(
                    id,
                    room ->
                        actions.perform(
                            room, player, ClientMessage.parse(Exchange.of(request).body()), 0)))
        .thenApply(outcome -> game(outcome.view()));
  }

  @GET
  @Path("{id}/record")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> record(
      @PathParam("id") String id,
      @QueryParam("format") @DefaultValue("sgf") String formatId,
      RoutingContext request) {
    Format format = JsonBody.choice("format", formatId, Format.class);
    String type =
        format.isText()
            ? Exchange.of(request).typeForText(format.mediaType()) + "; charset=utf-8"
            : format.mediaType();
    return rooms
        .in(id, Room::look)
        .thenCompose(
            view ->
                store
                    .heading(view.id())
                    .thenApply(
                        heading ->
                            Response.ok(GameRecords.write(view, heading, format), type)
                                .header(
                                    "Content-Disposition",
                                    "inline; filename=\"omok-"
                                        + view.id()
                                        + "."
                                        + format.extension()
                                        + "\"")
                                .build()));
  }

  private static Response game(GameView view) {
    return Json.ok(GameJson.of(view));
  }
}
