package dev.omok.server.explorer;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.format.Entries;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Move;
import dev.omok.core.format.Replay;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.PlayerStore;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** What is played in a position, by whom, and how it scores. */
@Path("/api/v1/explorer")
public final class ExplorerResource {
  private static final String MINE = "mine";

  private final Explorer explorer;
  private final PlayedGameStore played;
  private final CollectionStore collections;
  private final PlayerStore players;

  ExplorerResource(
      Explorer explorer, PlayedGameStore played, CollectionStore collections, PlayerStore players) {
    this.explorer = explorer;
    this.played = played;
    this.collections = collections;
    this.players = players;
  }

  @GET
  @Access(Role.VISITOR)
  @RouteLimits(anyOrigin = true, lane = Lane.EXPLORER)
  @Operation(
      summary = "Count the moves that were played in a position",
      description =
          "`source` is `site`, `mine` or a collection's id. `moves` is move text, such as `h8i9`.")
  public Explorer.Exploration explore(
      @QueryParam("source") @DefaultValue(Source.SITE) String source,
      @QueryParam("rule") @DefaultValue("standard") Rule rule,
      @QueryParam("size")
          @Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE)
          @DefaultValue("15")
          int size,
      @QueryParam("moves") @DefaultValue("") String moves,
      @BeanParam FilterQuery query,
      @Context Visitor visitor) {
    List<@Nullable Point> points = points(moves, rule, size);
    if (!source.equals(Source.SITE) && !source.equals(MINE)) {
      Source collection = collections.find(source, visitor.id()).source();
      return explorer.explore(collection, rule, size, points, query.filter(query.name()));
    }
    String me = source.equals(MINE) ? visitor.signedIn().id() : "";
    String player = query.name().isEmpty() ? me : players.account(query.name()).join().id();
    Source games = played.source(me.isEmpty() ? Source.SITE : Source.ofPlayer(me));
    return explorer.explore(games, rule, size, points, query.filter(player));
  }

  @GET
  @Path("openings")
  @Access(Role.SIGNED_IN)
  @RouteLimits(lane = Lane.EXPLORER)
  @Operation(summary = "List the openings in which I score best and worst")
  public Explorer.OwnOpenings listMyOpenings(@Context Caller caller) {
    return explorer.openings(played.source(Source.ofPlayer(caller.id())), caller.id());
  }

  private static List<@Nullable Point> points(String moves, Rule rule, int size) {
    if (moves.isBlank()) {
      return List.of();
    }
    GameRecord game = Entries.game(moves, new Hints(rule, size));
    List<@Nullable Point> points = game.moves().stream().<@Nullable Point>map(Move::point).toList();
    if (points.size() > IndexedGame.DEPTH) {
      throw Refused.invalid(
          "too-deep", "The explorer covers a game's first " + IndexedGame.DEPTH + " moves.");
    }
    Replay replay = game.replay();
    if (game.size() != size || replay.reason() == Replay.Reason.ILLEGAL) {
      throw Refused.wrong("moves", "moves on free points of a board of " + size + " a side");
    }
    return points;
  }
}
