package dev.omok.server.rating;

import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.RouteLimits;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** The best active players of each rule. */
@Path("/api/v1/leaderboards/{rule}")
public final class LeaderboardsResource {
  record Leaderboard(List<Leaderboards.Leader> players) {}

  private final Leaderboards leaderboards;

  LeaderboardsResource(Leaderboards leaderboards) {
    this.leaderboards = leaderboards;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "List the 100 best active players of a rule")
  public Leaderboard getLeaderboard(@PathParam("rule") Rule rule) {
    return new Leaderboard(leaderboards.of(rule));
  }
}
