package dev.omok.server.tournament;

import dev.omok.league.pairing.Pairing;
import dev.omok.server.http.Exchange;
import dev.omok.server.http.JsonBody;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Range;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerNames;
import dev.omok.server.player.Role;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;

/**
 * What only a tournament's organiser may do. Each route answers with the tournament, and may be
 * called again.
 */
@Path("/api/v1/tournaments")
@RegisterForReflection
public final class OrganiserResource {
  record Start(@Range(min = 1, max = Integer.MAX_VALUE) Optional<Integer> round) {}

  record NewEntrant(String name) {}

  record NewPairing(Integer round, String first, Optional<String> second) {}

  record NewResult(Integer round, Integer board, Outcome result) {}

  private final TournamentStore store;
  private final TournamentViews views;
  private final Roster roster;
  private final Scorekeeper scores;
  private final Director director;

  OrganiserResource(
      TournamentStore store,
      TournamentViews views,
      Roster roster,
      Scorekeeper scores,
      Director director) {
    this.store = store;
    this.views = views;
    this.roster = roster;
    this.scores = scores;
    this.director = director;
  }

  @POST
  @Path("{id}/start")
  @Access(Role.PLAYER)
  public CompletionStage<Response> start(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        () -> director.start(id, Exchange.of(request).json(Start.class).round().orElse(1)));
  }

  @POST
  @Path("{id}/stop")
  @Access(Role.PLAYER)
  public CompletionStage<Response> stop(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, () -> store.stop(id));
  }

  @POST
  @Path("{id}/players")
  @Access(Role.PLAYER)
  public CompletionStage<Response> add(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        () ->
            roster.add(
                id, PlayerNames.guestName(Exchange.of(request).json(NewEntrant.class).name())));
  }

  @DELETE
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> remove(
      @PathParam("id") String id, @PathParam("playerId") String player, RoutingContext request) {
    return organise(id, request, () -> roster.remove(id, player));
  }

  @PUT
  @Path("{id}/players/{playerId}")
  @Access(Role.PLAYER)
  public CompletionStage<Response> readmit(
      @PathParam("id") String id, @PathParam("playerId") String player, RoutingContext request) {
    return organise(id, request, () -> roster.readmit(id, player));
  }

  @POST
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  public CompletionStage<Response> draft(@PathParam("id") String id, RoutingContext request) {
    return organise(id, request, () -> director.draft(id));
  }

  @PUT
  @Path("{id}/pairings")
  @Access(Role.PLAYER)
  public CompletionStage<Response> arrange(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        () -> {
          NewPairing asked = Exchange.of(request).json(NewPairing.class);
          if (asked.second().equals(Optional.of(asked.first()))) {
            throw JsonBody.wrong("second", "another player than \"first\"");
          }
          return director.arrange(
              id, asked.round(), new Pairing(asked.first(), asked.second().orElse(null)));
        });
  }

  @PUT
  @Path("{id}/results")
  @Access(Role.PLAYER)
  public CompletionStage<Response> setResult(@PathParam("id") String id, RoutingContext request) {
    return organise(
        id,
        request,
        () -> {
          NewResult asked = Exchange.of(request).json(NewResult.class);
          if (asked.result() == Outcome.BYE) {
            throw JsonBody.wrong("result", "that of a game, which a bye is not");
          }
          return scores.set(id, asked.round(), asked.board(), asked.result());
        });
  }

  private CompletionStage<Response> organise(
      String id, RoutingContext request, Supplier<CompletableFuture<?>> deed) {
    return store
        .find(id)
        .thenCompose(
            tournament -> {
              if (!tournament.organiser().equals(Caller.of(request).id())) {
                throw new Problem(403, "not-organiser", "Only the organiser can do this.");
              }
              return deed.get();
            })
        .thenCompose(done -> views.show(id));
  }
}
