package dev.omok.server.tournament;

import dev.omok.core.format.Format;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Page;
import dev.omok.server.platform.http.RateLimit;
import dev.omok.server.platform.http.RateLimiter;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import dev.omok.server.player.Secrets;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Creating, entering and following tournaments. */
@Path("/api/v1/tournaments")
@RegisterForReflection
public final class TournamentsResource {
  /** As long as a game's id, since an unlisted tournament is kept private by it alone. */
  private static final int ID_LENGTH = 8;

  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  record Entry(Optional<String> code) {}

  private final TournamentStore store;
  private final TournamentViews views;
  private final Planner planner;
  private final Roster roster;
  private final RateLimiter limits;
  private final Workers workers;
  private final Secrets secrets;
  private final InstantSource wall;

  TournamentsResource(
      TournamentStore store,
      TournamentViews views,
      Planner planner,
      Roster roster,
      RateLimiter limits,
      Workers workers,
      Secrets secrets,
      InstantSource wall) {
    this.store = store;
    this.views = views;
    this.planner = planner;
    this.roster = roster;
    this.limits = limits;
    this.workers = workers;
    this.secrets = secrets;
    this.wall = wall;
  }

  @POST
  @Access(Role.ACCOUNT)
  public CompletionStage<Response> create(RoutingContext request) {
    String id = secrets.id(ID_LENGTH);
    String organiser = Caller.of(request).id();
    PlanRequest asked = Exchange.of(request).json(PlanRequest.class);
    Plan plan = asked.plan(id);
    Long startsAt = asked.start(wall.millis());
    limits.spend(RateLimit.NEW_TOURNAMENTS, organiser);
    return planner
        .create(id, organiser, plan, startsAt)
        .thenCompose(done -> views.whole(id))
        .thenApply(
            json ->
                Json.response(201, json).header("Location", "/api/v1/tournaments/" + id).build());
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> list(RoutingContext request) {
    Page page = Page.of(request);
    return views.listed(page).thenApply(found -> page.answer("tournaments", found));
  }

  @GET
  @Path("{id}")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("id") String id, RoutingContext request) {
    return views.show(id, number(request, "known").orElse(0), wantsRecent(request));
  }

  @POST
  @Path("{id}/join")
  @Access(Role.PLAYER)
  public CompletionStage<Response> join(@PathParam("id") String id, RoutingContext request) {
    limits.spend(RateLimit.ENTRIES, Caller.of(request).id());
    boolean recent = wantsRecent(request);
    String code = Exchange.of(request).json(Entry.class).code().orElse("");
    return roster.join(id, Caller.of(request), code).thenCompose(done -> views.show(id, 0, recent));
  }

  @POST
  @Path("{id}/leave")
  @Access(Role.PLAYER)
  public CompletionStage<Response> leave(@PathParam("id") String id, RoutingContext request) {
    boolean recent = wantsRecent(request);
    return roster.leave(id, Caller.of(request).id()).thenCompose(done -> views.show(id, 0, recent));
  }

  @GET
  @Path("{id}/boards")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> boards(@PathParam("id") String id, RoutingContext request) {
    Page page = Page.of(request);
    return views.boards(id, page).thenApply(boards -> page.answer("boards", boards));
  }

  @GET
  @Path("{id}/standings")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> standings(@PathParam("id") String id) {
    return views
        .whole(id)
        .thenApply(
            tournament ->
                Response.ok(StandingsCsv.write(tournament.standings()), "text/csv; charset=utf-8")
                    .header("Content-Disposition", "attachment; filename=\"omok-" + id + ".csv\"")
                    .build());
  }

  @GET
  @Path("{id}/games")
  @RouteLimits(anyOrigin = true)
  public CompletionStage<@Nullable Void> games(@PathParam("id") String id, RoutingContext request) {
    Exchange exchange = Exchange.of(request);
    limits.spend(RateLimit.TOURNAMENT_RECORDS, exchange.address());
    return workers.stream(
        exchange,
        exchange.typeForText(Format.SGF.mediaType()) + ";charset=UTF-8",
        (body, answer) -> views.writeSgf(store.ledger(id).join(), answer));
  }

  static boolean wantsRecent(RoutingContext request) {
    String recent = request.request().getParam("recent", "false");
    if (!recent.equals("true") && !recent.equals("false")) {
      throw JsonBody.wrong("recent", "true or false");
    }
    return recent.equals("true");
  }

  static Optional<Integer> number(RoutingContext request, String name) {
    String text = request.request().getParam(name);
    if (text != null && !NUMBER.matcher(text).matches()) {
      throw JsonBody.wrong(name, "a whole number");
    }
    return Optional.ofNullable(text).map(Integer::valueOf);
  }
}
