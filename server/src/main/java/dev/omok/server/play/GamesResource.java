package dev.omok.server.play;

import dev.omok.core.format.Format;
import dev.omok.server.db.ServiceClock;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.Json;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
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
  private final NewGameLimits newGameLimits;
  private final Actions actions;
  private final Secrets secrets;

  GamesResource(
      Rooms rooms,
      GameStore store,
      ServiceClock clock,
      NewGameLimits newGameLimits,
      Actions actions,
      Secrets secrets) {
    this.rooms = rooms;
    this.store = store;
    this.clock = clock;
    this.newGameLimits = newGameLimits;
    this.actions = actions;
    this.secrets = secrets;
  }

  @POST
  @Access(Role.PLAYER)
  public CompletionStage<Response> create(RoutingContext request) {
    NewGameRequest asked = Exchange.of(request).json(NewGameRequest.class);
    String address = Exchange.of(request).address();
    return newGameLimits
        .toNewGame(request, asked.terms())
        .thenCompose(
            caller ->
                clock.now().thenApply(now -> asked.open(caller.player(), secrets.coinToss(), now)))
        .thenCompose(
            events ->
                asked.listed().orElse(false) && asked.computer().isEmpty()
                    ? store.createChallenge(
                        GameIds.next(secrets),
                        Caller.of(request).id(),
                        events,
                        standing -> newGameLimits.checkChallenge(standing, address))
                    : store.create(GameIds.next(secrets), asked.listed().orElse(false), events))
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
  @Access(Role.PLAYER)
  public CompletionStage<Response> join(@PathParam("id") String id, RoutingContext request) {
    return newGameLimits
        .toGame(Caller.of(request), id)
        .thenCompose(caller -> rooms.in(id, room -> Actions.join(room, caller)))
        .thenApply(outcome -> game(outcome.view()));
  }

  @POST
  @Path("{id}/actions")
  @Access(Role.PLAYER)
  public CompletionStage<Response> act(@PathParam("id") String id, RoutingContext request) {
    return rooms
        .in(
            id,
            room ->
                actions.perform(
                    room, Caller.of(request), ClientMessage.parse(Exchange.of(request).body()), 0))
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
