package dev.omok.server.solve;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Players;
import dev.omok.core.format.GameRecord;
import dev.omok.core.game.Opening;
import dev.omok.core.rules.Rule;
import dev.omok.json.ReviewJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.JsonBytes;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.player.Access;
import dev.omok.server.player.Role;
import dev.omok.server.player.Visitor;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;

/** Reviews of games. */
@Path("/api/v1/review")
public final class ReviewResource {
  private static final Duration USUAL_TIME = Duration.ofSeconds(10);

  record ReviewRequest(
      Optional<@Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
      Optional<Rule> rule,
      String moves,
      Optional<@Range(min = 1, max = Questions.MAX_TIME_MS) Integer> timeMs,
      Optional<Integer> from,
      Optional<Opening> opening,
      Optional<@Range(min = 0, max = GameExcerpt.MAX_MOVES) Integer> openingStones,
      Optional<Players> players,
      Optional<Boolean> search)
      implements Questions.Setting, GameExcerpt.Overrides {
    GameExcerpt excerpt() {
      return GameExcerpt.of(game(moves), from.orElse(1), this);
    }
  }

  record TryRequest(
      Optional<@Range(min = GameRecord.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
      Optional<Rule> rule,
      String moves,
      Optional<Opening> opening,
      Optional<@Range(min = 0, max = GameExcerpt.MAX_MOVES) Integer> openingStones,
      Optional<Players> players,
      int ply,
      int row,
      int col)
      implements Questions.Setting, GameExcerpt.Overrides {
    Point move() {
      return new Point(row, col);
    }

    GameExcerpt excerpt() {
      return GameExcerpt.of(game(moves), 1, this).checkTry(ply, move());
    }
  }

  private final FairPlay fairPlay;
  private final Reviews reviews;

  ReviewResource(FairPlay fairPlay, Reviews reviews) {
    this.fairPlay = fairPlay;
    this.reviews = reviews;
  }

  @POST
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "Mark a game's mistakes and find the move that lost it",
      description = "Asking again about the same game goes on where the last request stopped.")
  public CompletionStage<JsonBytes<EngineShapes.Review>> review(
      ReviewRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    int skipped = request.from().orElse(1) - 1;
    return fairPlay
        .read(visitor, exchange, request::excerpt, GameExcerpt::positions)
        .thenCompose(
            game ->
                request.search().orElse(true)
                    ? reviews.review(game, Questions.time(request.timeMs(), USUAL_TIME), exchange)
                    : reviews.stored(game))
        .thenApply(review -> JsonBytes.written(json -> ReviewJson.fields(json, review, skipped)));
  }

  @POST
  @Path("try")
  @Access(Role.ANYONE)
  @RouteLimits(anyOrigin = true)
  @Operation(summary = "Judge another move in place of one of a reviewed game's")
  public CompletionStage<JsonBytes<EngineShapes.ReviewedMove>> tryMove(
      TryRequest request, @Context Visitor visitor, @Context Exchange exchange) {
    return fairPlay
        .read(visitor, exchange, request::excerpt, GameExcerpt::positions)
        .thenCompose(game -> reviews.judge(game, request.ply(), request.move(), exchange))
        .thenApply(verdict -> JsonBytes.written(json -> ReviewJson.moveFields(json, verdict, 0)));
  }
}
