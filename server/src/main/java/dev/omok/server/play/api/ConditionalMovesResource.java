package dev.omok.server.play.api;

import dev.omok.core.board.Point;
import dev.omok.core.game.ConditionalMoves;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Refusal;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.live.GameView;
import dev.omok.server.play.live.Room;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.play.store.ConditionalMoveStore;
import dev.omok.server.player.Access;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Role;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** A player's own conditional moves in a slow game. */
@Path("/api/v1/games/{id}/conditional-moves")
public final class ConditionalMovesResource {
  private static final int MAX_LINES = 20;
  private static final int MAX_MOVES_IN_LINE = 20;

  /** Per player. Each line is played through before it is stored. */
  private static final RateLimit CHANGES =
      new RateLimit(30, Duration.ofMinutes(1), "changes of conditional moves");

  record PlannedMove(Integer row, Integer col) {}

  /**
   * @param ply the number of the opponent's move with which each line starts
   * @param version the last that the player saw; a takeback and other moves since then void them
   */
  record NewConditionalMoves(
      Integer ply, Optional<Integer> version, List<List<PlannedMove>> lines) {
    List<List<Point>> points() {
      if (lines.size() > MAX_LINES
          || lines.stream().anyMatch(line -> line.size() > MAX_MOVES_IN_LINE)) {
        throw Refused.wrong(
            "lines", "up to " + MAX_LINES + " lines of up to " + MAX_MOVES_IN_LINE + " moves");
      }
      return lines.stream()
          .map(line -> line.stream().map(move -> new Point(move.row(), move.col())).toList())
          .toList();
    }

    boolean areFor(Game game) {
      int seen = version.orElse(Integer.MAX_VALUE);
      return ply == game.nextPly()
          && game.stones().stream().allMatch(stone -> stone.version() <= seen);
    }
  }

  /**
   * @param ply the number of the move with which each line starts. After a takeback it lies ahead
   */
  record ConditionalMovesJson(int ply, List<List<Point>> lines) {
    static ConditionalMovesJson of(ConditionalMoves moves) {
      return new ConditionalMovesJson(moves.position().size() + 1, moves.lines());
    }
  }

  private final Rooms rooms;
  private final ConditionalMoveStore store;
  private final RateLimiter limits;

  ConditionalMovesResource(Rooms rooms, ConditionalMoveStore store, RateLimiter limits) {
    this.rooms = rooms;
    this.store = store;
    this.limits = limits;
  }

  @GET
  @Access(Role.PLAYER)
  @Operation(summary = "Get my conditional moves")
  public ConditionalMovesJson getConditionalMoves(
      @PathParam("id") String id, @Context Caller caller) {
    Game game = asPlayer(id, caller).game();
    return ConditionalMovesJson.of(
        store.of(id, caller.id()).join().orElse(new ConditionalMoves(game.moves(), List.of())));
  }

  @PUT
  @Access(Role.PLAYER)
  @Operation(
      summary = "Replace my conditional moves",
      description = "Each line is the opponent's move, my reply, and so on. No lines clears them.")
  public ConditionalMovesJson setConditionalMoves(
      @PathParam("id") String id, NewConditionalMoves asked, @Context Caller caller) {
    limits.spend(CHANGES, caller.id());
    List<List<Point>> lines = asked.points();
    GameView view = asPlayer(id, caller);
    Game game = view.game();
    if (!asked.areFor(game)) {
      throw Actions.refusal(Refusal.STALE_PLY.refused());
    }
    Optional<Decision.Refused> refused =
        lines.isEmpty()
            ? Optional.empty()
            : ConditionalMoves.check(game, caller.id(), lines, view.now());
    if (refused.isPresent()) {
      throw Actions.refusal(refused.get());
    }
    ConditionalMoves moves = new ConditionalMoves(game.moves(), lines);
    if (!store.set(id, game.version(), caller.id(), moves).join()) {
      throw Refused.busy("The game has just changed. Send this again.");
    }
    return ConditionalMovesJson.of(moves);
  }

  private GameView asPlayer(String id, Caller caller) {
    GameView view = rooms.in(id, Room::look).join();
    if (view.game().seatOf(caller.id()).isEmpty()) {
      throw Actions.refusal(Refusal.NOT_A_PLAYER.refused());
    }
    return view;
  }
}
