package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Board;
import dev.omok.core.engine.Position;
import dev.omok.core.game.Game;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.play.live.RunningGames;
import dev.omok.server.player.Caller;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Keeps the engine from helping a caller in a game that they are playing. */
@Singleton
final class FairPlay {
  private final RunningGames running;
  private final Workers workers;

  FairPlay(RunningGames running, Workers workers) {
    this.running = running;
    this.workers = workers;
  }

  /**
   * Reads a question to the engine, or fails with a 403 if it is about such a game.
   *
   * @param positions the one that the question is about, or those of its record in order
   */
  <T> CompletableFuture<SolveRequest<T>> read(
      RoutingContext context,
      Function<byte[], SolveRequest<T>> reader,
      Function<T, List<Position>> positions) {
    Exchange exchange = Exchange.of(context);
    // Everyone knows that a bot's moves come from an engine.
    CompletableFuture<List<Game>> games =
        Caller.ifAny(context)
            .filter(caller -> !caller.player().bot())
            .map(caller -> running.againstPlayers(caller.id()))
            .orElse(completedFuture(List.of()));
    return games.thenCompose(
        own ->
            workers.compute(
                exchange,
                () -> {
                  SolveRequest<T> request = reader.apply(exchange.body());
                  check(own, positions.apply(request.question()));
                  return request;
                }));
  }

  private static void check(List<Game> games, List<Position> positions) {
    List<Board> boards = positions.stream().map(Position::board).toList();
    for (Game game : games) {
      if (new PlayedStones(game.settings().size(), game.stones()).showIn(boards)) {
        throw new Problem(
            403,
            "game-in-progress",
            "This position is from a game that you are still playing. Ask again when it is over.");
      }
    }
  }
}
