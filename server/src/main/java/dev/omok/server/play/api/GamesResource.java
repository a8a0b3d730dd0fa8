package dev.omok.server.play.api;

import dev.omok.core.game.Event;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.live.GameJson;
import dev.omok.server.play.live.GameView;
import dev.omok.server.play.live.Room;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;

/** Creating, joining, playing and reading games over REST. */
@Path("/api/v1/games")
public final class GamesResource {
  private final Rooms rooms;
  private final GameStore store;
  private final ServiceClock clock;
  private final NewGameLimits newGameLimits;
  private final Actions actions;
  private final PlayerStore players;
  private final ListingOrigins origins;
  private final Secrets secrets;

  GamesResource(
      Rooms rooms,
      GameStore store,
      ServiceClock clock,
      NewGameLimits newGameLimits,
      Actions actions,
      PlayerStore players,
      ListingOrigins origins,
      Secrets secrets) {
    this.rooms = rooms;
    this.store = store;
    this.clock = clock;
    this.newGameLimits = newGameLimits;
    this.actions = actions;
    this.players = players;
    this.origins = origins;
    this.secrets = secrets;
  }

  @POST
  @Access(Role.PLAYER)
  @ResponseStatus(201)
  @Operation(summary = "Start a game and take a seat")
  public RestResponse<GameJson> createGame(
      NewGame asked, @Context Caller caller, @Context Exchange exchange) {
    newGameLimits.checkNewGame(caller, exchange.address(), asked.terms());
    String id = GameIds.next(secrets);
    List<Event> events = asked.open(caller.player(), secrets.coinToss(), clock.now().join());
    boolean listed = asked.listed().orElse(false);
    if (asked.opponent().isPresent()) {
      invite(id, caller, players.account(asked.opponent().get()).join().id(), events);
    } else if (listed && asked.computer().isEmpty()) {
      list(id, caller, exchange.address(), events);
    } else {
      store.create(id, listed, events).join();
    }
    return ResponseBuilder.create(
            RestResponse.Status.CREATED, GameJson.of(rooms.in(id, Room::look).join()))
        .header("Location", "/api/v1/games/" + id)
        .build();
  }

  @GET
  @Path("{id}")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Get a game")
  public GameJson getGame(@PathParam("id") String id, @Context Visitor visitor) {
    Player person = visitor.caller().map(Caller::player).orElse(null);
    GameView view = rooms.in(id, room -> room.lookAs(person)).join();
    return GameJson.of(view.seenBy(visitor.id().orElse(null)));
  }

  @POST
  @Path("{id}/join")
  @Access(Role.PLAYER)
  @Operation(summary = "Take the free seat")
  public GameJson joinGame(@PathParam("id") String id, @Context Caller caller) {
    newGameLimits.checkSeat(caller, id);
    GameView view = rooms.in(id, room -> Actions.join(room, caller)).join().view();
    return GameJson.of(view.seenBy(caller.id()));
  }

  @POST
  @Path("{id}/decline")
  @Access(Role.PLAYER)
  @Operation(summary = "Turn down a challenge to me")
  public GameJson declineChallenge(@PathParam("id") String id, @Context Caller caller) {
    return GameJson.of(rooms.in(id, room -> Actions.decline(room, caller)).join());
  }

  /** A move's path, which holds no thread while it waits. */
  @POST
  @Path("{id}/actions")
  @Access(Role.PLAYER)
  @Operation(
      summary = "Move, resign, offer or chat",
      description = "What the game does not allow is a 409 with the refusal's code.")
  public CompletionStage<GameJson> act(
      @PathParam("id") String id, @Context Caller caller, @Context Exchange exchange) {
    return rooms
        .in(id, room -> actions.perform(room, caller, ClientMessage.parse(exchange.body()), 0))
        .thenApply(result -> GameJson.of(result.view().seenBy(caller.id())));
  }

  private void list(String id, Caller caller, String address, List<Event> events) {
    origins.note(id, address);
    store
        .createChallenge(
            id, caller.id(), events, standing -> newGameLimits.checkChallenge(standing, address))
        .join();
  }

  private void invite(String id, Caller caller, String opponent, List<Event> events) {
    if (opponent.equals(caller.id())) {
      throw Refused.invalid("self-challenge", "The \"opponent\" must be somebody else.");
    }
    caller.checkMayMeet(Stream.of(opponent));
    store
        .createInvitation(id, caller.id(), opponent, events, newGameLimits::checkInvitation)
        .join();
  }
}
