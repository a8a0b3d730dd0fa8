package dev.omok.server.rating;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.RouteLimits;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;

/** The best active players of each rule. */
@Path("/api/v1/leaderboards/{rule}")
public final class LeaderboardsResource {
  @RegisterForReflection
  record Leaderboard(List<Leaderboards.Leader> players) {}

  private final Leaderboards leaderboards;

  LeaderboardsResource(Leaderboards leaderboards) {
    this.leaderboards = leaderboards;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  public CompletionStage<Response> get(@PathParam("rule") String rule) {
    return leaderboards
        .of(JsonBody.choice("rule", rule, Rule.class))
        .thenApply(leaders -> Json.ok(new Leaderboard(leaders)));
  }
}
