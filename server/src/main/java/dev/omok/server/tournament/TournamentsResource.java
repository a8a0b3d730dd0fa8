package dev.omok.server.tournament;

import dev.omok.core.format.Format;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.PageQuery;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Streamed;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Creating, entering and following tournaments. */
@Path("/api/v1/tournaments")
public final class TournamentsResource {
  /** Per account. */
  private static final RateLimit NEW_TOURNAMENTS =
      new RateLimit(10, Duration.ofHours(1), "new tournaments");

  /** Per player; after each entry, a tournament's next round is paired again. */
  private static final RateLimit ENTRIES =
      new RateLimit(10, Duration.ofMinutes(1), "tournament entries");

  /** Per address. */
  private static final RateLimit DOWNLOADS =
      new RateLimit(150, Duration.ofMinutes(10), "downloads of a tournament's games");

  /** As long as a game's id, since an unlisted tournament is kept private by it alone. */
  private static final int ID_LENGTH = 8;

  record TournamentEntry(Optional<String> code) {}

  record BoardPage(List<LiveBoard> boards, int page, boolean more) {}

  private final TournamentStore store;
  private final TournamentViews views;
  private final Planner planner;
  private final Roster roster;
  private final RateLimiter limits;
  private final Secrets secrets;
  private final InstantSource wall;

  TournamentsResource(
      TournamentStore store,
      TournamentViews views,
      Planner planner,
      Roster roster,
      RateLimiter limits,
      Secrets secrets,
      InstantSource wall) {
    this.store = store;
    this.views = views;
    this.planner = planner;
    this.roster = roster;
    this.limits = limits;
    this.secrets = secrets;
    this.wall = wall;
  }

  @POST
  @Access(Role.ACCOUNT)
  @ResponseStatus(201)
  @Operation(summary = "Organise a tournament", description = "It takes an account and a `name`.")
  public RestResponse<JsonBytes<TournamentJson>> createTournament(
      PlanRequest asked, @Context Caller caller) {
    String id = secrets.id(ID_LENGTH);
    Plan plan = asked.plan(id);
    Long startsAt = asked.start(wall.millis());
    limits.spend(NEW_TOURNAMENTS, caller.id());
    planner.create(id, caller.id(), plan, startsAt);
    return RestResponse.ResponseBuilder.create(
            RestResponse.Status.CREATED, views.json(views.current(id), false))
        .header("Location", "/api/v1/tournaments/" + id)
        .build();
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List the public tournaments")
  public TournamentViews.TournamentPage listTournaments(@BeanParam PageQuery paging) {
    return views.listed(paging.page());
  }

  @GET
  @Path("{id}")
  @RouteLimits(anyOrigin = true)
  @APIResponse(responseCode = "204", description = "Its version is still the `known` one")
  @Operation(summary = "Get a tournament")
  public @Nullable JsonBytes<TournamentJson> getTournament(
      @BeanParam TournamentQuery query, @QueryParam("known") @DefaultValue("0") int known) {
    Tournament tournament = views.current(query.id());
    return tournament.version() == known ? null : views.json(tournament, query.recent());
  }

  @POST
  @Path("{id}/join")
  @Access(Role.PLAYER)
  @Operation(summary = "Enter, or return")
  public JsonBytes<TournamentJson> joinTournament(
      @BeanParam TournamentQuery query, TournamentEntry entry, @Context Caller caller) {
    limits.spend(ENTRIES, caller.id());
    roster.join(query.id(), caller, entry.code().orElse(""));
    return views.json(views.current(query.id()), query.recent());
  }

  @POST
  @Path("{id}/leave")
  @Access(Role.PLAYER)
  @Operation(summary = "Withdraw from later rounds")
  public JsonBytes<TournamentJson> leaveTournament(
      @BeanParam TournamentQuery query, @Context Caller caller) {
    roster.leave(query.id(), caller.id());
    return views.json(views.current(query.id()), query.recent());
  }

  @GET
  @Path("{id}/boards")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Follow the latest round's games")
  public BoardPage listBoards(@PathParam("id") String id, @BeanParam PageQuery paging) {
    Page page = paging.page();
    List<LiveBoard> boards = views.boards(id, page);
    return new BoardPage(page.shown(boards), page.number(), page.hasMore(boards));
  }

  @GET
  @Path("{id}/standings")
  @RouteLimits(anyOrigin = true)
  @APIResponse(
      responseCode = "200",
      description = "CSV",
      content = @Content(mediaType = "text/csv"))
  @Operation(summary = "Download the standings as CSV")
  public RestResponse<byte[]> getStandings(@PathParam("id") String id) {
    byte[] csv = StandingsCsv.write(views.whole(views.current(id)).join().standings());
    return RestResponse.ResponseBuilder.ok(csv, "text/csv; charset=utf-8")
        .header("Content-Disposition", "attachment; filename=\"omok-" + id + ".csv\"")
        .build();
  }

  @GET
  @Path("{id}/games")
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Download every game as SGF")
  public Streamed<Format> getTournamentGames(
      @PathParam("id") String id, @Context Exchange exchange) {
    limits.spend(DOWNLOADS, exchange.address());
    return Streamed.file(Format.SGF, out -> views.writeSgf(store.ledger(id).join(), out));
  }
}
