package dev.omok.server.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/**
 * What only a tournament's organiser may do. Each change answers with the tournament, and may be
 * asked for again.
 */
@Path("/api/v1/tournaments")
@OrganiserGuard.OrganiserOnly
public final class OrganiserResource {
  private static final int MAX_RATING = 4000;

  /** Enough for the 250 boards of the largest round, written out at length. */
  private static final int MAX_ROUND_BYTES = 64 * RouteLimits.KIB;

  record RoundStart(Optional<@Range(min = 1, max = Integer.MAX_VALUE) Integer> round) {}

  record NewEntrant(String name, Optional<@Range(min = 1, max = MAX_RATING) Integer> rating) {}

  record EntrantChange(
      Optional<String> name, Optional<@Range(min = 1, max = MAX_RATING) Integer> rating) {}

  record NewResult(int round, int board, Optional<PairingResult> result) {}

  record EntryCode(@Nullable String entryCode) {}

  private final TournamentStore store;
  private final TournamentViews views;
  private final Planner planner;
  private final Roster roster;
  private final Scorekeeper scores;
  private final Director director;

  OrganiserResource(
      TournamentStore store,
      TournamentViews views,
      Planner planner,
      Roster roster,
      Scorekeeper scores,
      Director director) {
    this.store = store;
    this.views = views;
    this.planner = planner;
    this.roster = roster;
    this.scores = scores;
    this.director = director;
  }

  @PATCH
  @Path("{id}")
  @Access(Role.PLAYER)
  @Operation(
      summary = "Change the plan",
      description = "A field that is left out stays as it is, and a null gives it its default.")
  public JsonBytes<TournamentJson> changeTournament(
      @BeanParam TournamentQuery query,
      PlanRequest validated,
      @Context Caller caller,
      @Context Exchange exchange) {
    planner.change(query.id(), caller, sent(exchange));
    return changed(query);
  }

  @GET
  @Path("{id}/entry-code")
  @Access(Role.PLAYER)
  @Operation(summary = "Read the entry code")
  public EntryCode getEntryCode(@PathParam("id") String id) {
    return new EntryCode(store.find(id).join().plan().entryCode());
  }

  @POST
  @Path("{id}/start")
  @Access(Role.PLAYER)
  @Operation(
      summary = "Start the tournament, or a later round",
      description = "For a round that has started, this changes nothing.")
  public JsonBytes<TournamentJson> startRound(@BeanParam TournamentQuery query, RoundStart start) {
    director.start(query.id(), start.round().orElse(1)).join();
    return changed(query);
  }

  @POST
  @Path("{id}/stop")
  @Access(Role.PLAYER)
  @Operation(summary = "End the tournament where it stands")
  public JsonBytes<TournamentJson> stopTournament(@BeanParam TournamentQuery query) {
    director.stop(query.id()).join();
    return changed(query);
  }

  @POST
  @Path("{id}/reopen")
  @Access(Role.PLAYER)
  @Operation(summary = "Reopen a tournament that has ended")
  public JsonBytes<TournamentJson> reopenTournament(
      @BeanParam TournamentQuery query, @Context Caller caller) {
    planner.reopen(query.id(), caller.id());
    return changed(query);
  }

  @POST
  @Path("{id}/players")
  @Access(Role.PLAYER)
  @Operation(summary = "Add someone by name to a tournament at real boards")
  public JsonBytes<TournamentJson> addEntrant(
      @BeanParam TournamentQuery query, NewEntrant asked, @Context Caller caller) {
    roster.add(
        query.id(), caller, PlayerNames.guestName(asked.name()), asked.rating().orElse(null));
    return changed(query);
  }

  @PATCH
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  @Operation(summary = "Mend a typed name, or set a rating for seeding")
  public JsonBytes<TournamentJson> describeEntrant(
      @BeanParam TournamentQuery query,
      @PathParam("playerId") String player,
      EntrantChange asked,
      @Context Caller caller,
      @Context Exchange exchange) {
    Optional<String> name = asked.name().map(PlayerNames::guestName);
    boolean setsRating = sent(exchange).has("rating");
    roster.describe(
        query.id(), caller, player, name, before -> setsRating ? asked.rating() : before);
    return changed(query);
  }

  @DELETE
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  @Operation(summary = "Remove a player")
  public JsonBytes<TournamentJson> removeEntrant(
      @BeanParam TournamentQuery query,
      @PathParam("playerId") String player,
      @Context Caller caller) {
    roster.remove(query.id(), caller.id(), player);
    return changed(query);
  }

  @PUT
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  @Operation(summary = "Undo a removal")
  public JsonBytes<TournamentJson> readmitEntrant(
      @BeanParam TournamentQuery query,
      @PathParam("playerId") String player,
      @Context Caller caller) {
    roster.readmit(query.id(), caller.id(), player);
    return changed(query);
  }

  @POST
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  @Operation(summary = "Pair the first round without starting it")
  public JsonBytes<TournamentJson> draftRound(@BeanParam TournamentQuery query) {
    director.draft(query.id()).join();
    return changed(query);
  }

  @PUT
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_ROUND_BYTES)
  @Operation(
      summary = "Change a pairing before its round starts",
      description = "The former opponents of the two are paired with each other.")
  public JsonBytes<TournamentJson> arrangePairing(
      @BeanParam TournamentQuery query, PairingsRequest pairings) {
    director.edit(query.id(), pairings).join();
    return changed(query);
  }

  @DELETE
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  @Operation(summary = "Undo a round's edits")
  public JsonBytes<TournamentJson> undoEdits(
      @BeanParam TournamentQuery query,
      @QueryParam("round") Integer round,
      @QueryParam("player") @Nullable String player) {
    if (round == null) {
      throw Refused.missing("round");
    }
    director.undoEdits(query.id(), round, Optional.ofNullable(player)).join();
    return changed(query);
  }

  @PUT
  @Path("{id}/results")
  @Access(Role.PLAYER)
  @Operation(
      summary = "Enter or correct a result",
      description = "`result` is required, and a null clears it.")
  public JsonBytes<TournamentJson> setResult(
      @BeanParam TournamentQuery query, NewResult asked, @Context Exchange exchange) {
    if (!sent(exchange).has("result")) {
      throw Refused.missing("result");
    }
    if (asked.result().filter(result -> !result.needsOpponent()).isPresent()) {
      throw Refused.wrong("result", "that of a game, which a bye is not");
    }
    scores.set(query.id(), asked.round(), asked.board(), asked.result().orElse(null));
    return changed(query);
  }

  /** The answer shows what follows from the change too, such as the next round's pairings. */
  private JsonBytes<TournamentJson> changed(TournamentQuery query) {
    director.look().exceptionally(failure -> null).join();
    return views.json(views.current(query.id()), query.recent());
  }

  /** The body as it was sent, which tells a null from a field that was left out. */
  private static JsonNode sent(Exchange exchange) {
    return Json.parse(exchange.body());
  }
}
