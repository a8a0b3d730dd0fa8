package dev.omok.server.play.api;

import dev.omok.core.format.Format;
import dev.omok.core.game.Event;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.live.GameJson;
import dev.omok.server.play.live.GameView;
import dev.omok.server.play.live.Room;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.play.store.GameRecords;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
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
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;

/** Creating, joining, playing and reading games over REST. */
@Path("/api/v1/games")
public final class GamesResource {
  private final Rooms rooms;
  private final GameStore store;
  private final GameRecords records;
  private final ServiceClock clock;
  private final NewGameLimits newGameLimits;
  private final Actions actions;
  private final PlayerStore players;
  private final ListingOrigins origins;
  private final Secrets secrets;

  GamesResource(
      Rooms rooms,
      GameStore store,
      GameRecords records,
      ServiceClock clock,
      NewGameLimits newGameLimits,
      Actions actions,
      PlayerStore players,
      ListingOrigins origins,
      Secrets secrets) {
    this.rooms = rooms;
    this.store = store;
    this.records = records;
    this.clock = clock;
    this.newGameLimits = newGameLimits;
    this.actions = actions;
    this.players = players;
    this.origins = origins;
    this.secrets = secrets;
  }

  @POST
  @Access(Role.PLAYER)
  public CompletionStage<Response> create(RoutingContext request) {
    NewGameRequest asked = Exchange.of(request).json(NewGameRequest.class);
    return newGameLimits
        .toNewGame(request, asked.terms())
        .thenCompose(
            caller ->
                clock.now().thenApply(now -> asked.open(caller.player(), secrets.coinToss(), now)))
        .thenCompose(events -> store(asked, events, request))
        .thenCompose(id -> rooms.in(id, Room::look))
        .thenApply(
            view ->
                Json.response(201, GameJson.of(view))
                    .header("Location", "/api/v1/games/" + view.id())
                    .build());
  }

  @GET
  @Path("{id}")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id, RoutingContext request) {
    Player person = Caller.ifAny(request).map(Caller::player).orElse(null);
    return rooms.in(id, room -> room.lookAs(person)).thenApply(view -> game(view, request));
  }

  @POST
  @Path("{id}/join")
  @Access(Role.PLAYER)
  public CompletionStage<Response> join(@PathParam("id") String id, RoutingContext request) {
    return newGameLimits
        .toGame(Caller.of(request), id)
        .thenCompose(caller -> rooms.in(id, room -> Actions.join(room, caller)))
        .thenApply(outcome -> game(outcome.view(), request));
  }

  @POST
  @Path("{id}/decline")
  @Access(Role.PLAYER)
  public CompletionStage<Response> decline(@PathParam("id") String id, RoutingContext request) {
    return rooms
        .in(id, room -> Actions.decline(room, Caller.of(request)))
        .thenApply(view -> game(view, request));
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
        .thenApply(outcome -> game(outcome.view(), request));
  }

  @GET
  @Path("{id}/record")
  @RouteLimits(anyOrigin = true)
  @io.smallrye.common.annotation.Blocking
  public Response record(
      @PathParam("id") String id,
      @QueryParam("format") @DefaultValue("sgf") String formatId,
      RoutingContext request) {
    Format format = JsonBody.choice("format", formatId, Format.class);
    String type =
        format.isText()
            ? Exchange.of(request).typeForText(format.mediaType()) + "; charset=utf-8"
            : format.mediaType();
    return Response.ok(records.file(id, format), type)
        .header(
            "Content-Disposition",
            "inline; filename=\"omok-" + id + "." + format.extension() + "\"")
        .build();
  }

  private CompletableFuture<String> store(
      NewGameRequest asked, List<Event> events, RoutingContext request) {
    String id = GameIds.next(secrets);
    Caller caller = Caller.of(request);
    if (asked.opponent().isPresent()) {
      return players
          .account(asked.opponent().get())
          .thenCompose(opponent -> invite(id, caller, opponent.id(), events));
    }
    boolean listed = asked.listed().orElse(false);
    String address = Exchange.of(request).address();
    if (!listed || asked.computer().isPresent()) {
      return store.create(id, listed, events);
    }
    origins.note(id, address);
    return store.createChallenge(
        id, caller.id(), events, standing -> newGameLimits.checkChallenge(standing, address));
  }

  private CompletableFuture<String> invite(
      String id, Caller caller, String opponent, List<Event> events) {
    if (opponent.equals(caller.id())) {
      throw new Problem(400, "self-challenge", "The \"opponent\" must be somebody else.");
    }
    caller.checkMayMeet(Stream.of(opponent));
    return store.createInvitation(
        id, caller.id(), opponent, events, newGameLimits::checkInvitation);
  }

  private static Response game(GameView view, RoutingContext request) {
    return Json.ok(GameJson.of(view.seenBy(Caller.ifAny(request).map(Caller::id).orElse(null))));
  }
}
