package dev.omok.server.tournament;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.league.tournament.PairingResult;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.Range;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What only a tournament's organiser may do. Each change answers with the tournament, and may be
 * asked for again.
 */
@Path("/api/v1/tournaments")
@RegisterForReflection
public final class OrganiserResource {
  private static final int MAX_RATING = 4000;

  /** Enough for the 250 boards of the largest round, written out at length. */
  private static final int MAX_ROUND_BYTES = 64 * RouteLimits.KIB;

  record Start(@Range(min = 1, max = Integer.MAX_VALUE) Optional<Integer> round) {}

  record NewEntrant(String name, @Range(min = 1, max = MAX_RATING) Optional<Integer> rating) {}

  record EntrantChange(
      Optional<String> name, @Range(min = 1, max = MAX_RATING) Optional<Integer> rating) {}

  record NewResult(Integer round, Integer board, Optional<PairingResult> result) {}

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
  public CompletionStage<Response> change(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, me -> planner.change(id, me, body(request)));
  }

  @GET
  @Path("{id}/entry-code")
  @Access(Role.PLAYER)
  public CompletionStage<Response> entryCode(@PathParam("id") String id, RoutingContext request) {
    return organised(id, request).thenApply(own -> Json.ok(new EntryCode(own.plan().entryCode())));
  }

  @POST
  @Path("{id}/start")
  @Access(Role.PLAYER)
  public CompletionStage<Response> start(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        me -> director.start(id, Exchange.of(request).json(Start.class).round().orElse(1)));
  }

  @POST
  @Path("{id}/stop")
  @Access(Role.PLAYER)
  public CompletionStage<Response> stop(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, me -> director.stop(id));
  }

  @POST
  @Path("{id}/reopen")
  @Access(Role.PLAYER)
  public CompletionStage<Response> reopen(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, me -> planner.reopen(id, me.id()));
  }

  @POST
  @Path("{id}/players")
  @Access(Role.PLAYER)
  public CompletionStage<Response> add(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        me -> {
          NewEntrant asked = Exchange.of(request).json(NewEntrant.class);
          return roster.add(
              id, me, PlayerNames.guestName(asked.name()), asked.rating().orElse(null));
        });
  }

  @PATCH
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> describe(
      @PathParam("id") String id, @PathParam("playerId") String player, RoutingContext request) {
    return organise(
        id,
        request,
        me -> {
          JsonNode body = body(request);
          EntrantChange asked = JsonBody.read(body, EntrantChange.class);
          return roster.describe(
              id,
              me,
              player,
              asked.name().map(PlayerNames::guestName),
              before -> body.has("rating") ? asked.rating() : before);
        });
  }

  @DELETE
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> remove(
      @PathParam("id") String id, @PathParam("playerId") String player, RoutingContext request) {
    return organise(id, request, me -> roster.remove(id, me.id(), player));
  }

  @PUT
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> readmit(
      @PathParam("id") String id, @PathParam("playerId") String player, RoutingContext request) {
    return organise(id, request, me -> roster.readmit(id, me.id(), player));
  }

  @POST
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  public CompletionStage<Response> draft(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, me -> director.draft(id));
  }

  @PUT
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  @RouteLimits(bodyBytes = MAX_ROUND_BYTES)
  public CompletionStage<Response> edit(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id, request, me -> director.edit(id, Exchange.of(request).json(PairingsRequest.class)));
  }

  @DELETE
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  public CompletionStage<Response> undoEdits(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        me ->
            director.undoEdits(
                id,
                TournamentsResource.number(request, "round")
                    .orElseThrow(() -> JsonBody.missing("round")),
                Optional.ofNullable(request.request().getParam("player"))));
  }

  @PUT
  @Path("{id}/results")
  @Access(Role.PLAYER)
  public CompletionStage<Response> setResult(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        me -> {
          JsonNode body = body(request);
          NewResult asked = JsonBody.read(body, NewResult.class);
          if (!body.has("result")) {
            throw JsonBody.missing("result");
          }
          if (asked.result().filter(result -> !result.needsOpponent()).isPresent()) {
            throw JsonBody.wrong("result", "that of a game, which a bye is not");
          }
          return scores.set(id, asked.round(), asked.board(), asked.result().orElse(null));
        });
  }

  /** The answer shows what follows from the change too, such as the next round's pairings. */
  private CompletionStage<Response> organise(
      String id, RoutingContext request, Function<Caller, CompletableFuture<?>> deed) {
    boolean recent = TournamentsResource.wantsRecent(request);
    return organised(id, request)
        .thenCompose(tournament -> deed.apply(Caller.of(request)))
        .thenCompose(done -> director.look().exceptionally(failure -> null))
        .thenCompose(done -> views.show(id, 0, recent));
  }

  private CompletableFuture<Tournament> organised(String id, RoutingContext request) {
    return store
        .find(id)
        .thenApply(
            tournament -> {
              if (!tournament.organiser().equals(Caller.of(request).id())) {
                throw new Problem(403, "not-organiser", "Only the organiser can do this.");
              }
              return tournament;
            });
  }

  private static JsonNode body(RoutingContext request) {
    return JsonBody.parse(Exchange.of(request).body());
  }
}
