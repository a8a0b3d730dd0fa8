package dev.omok.server.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Board;
import dev.omok.core.board.PlayedStones;
import dev.omok.core.engine.Position;
import dev.omok.core.game.Game;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.live.RunningGames;
import dev.omok.server.player.Visitor;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Keeps the engine from helping a caller in a game that they are playing. */
@Singleton
final class FairPlay {
  private final RunningGames running;
  private final Workers workers;

  FairPlay(RunningGames running, Workers workers) {
    this.running = running;
    this.workers = workers;
  }

  CompletableFuture<Position> position(
      Visitor visitor, Exchange exchange, Questions.OfPosition request) {
    return read(visitor, exchange, () -> request.position(exchange.body()), List::of);
  }

  /**
   * Reads a question to the engine, and refuses it if it is about such a game.
   *
   * @param positions the one that the question is about, or those of its record in order
   */
  <T> CompletableFuture<T> read(
      Visitor visitor,
      Exchange exchange,
      Supplier<T> reader,
      Function<T, List<Position>> positions) {
    return gamesOf(visitor)
        .thenCompose(
            own ->
                workers.compute(
                    exchange,
                    () -> {
                      T question = Questions.read(reader);
                      check(own, positions.apply(question));
                      return question;
                    }));
  }

  /** The games in which this visitor may have no help. */
  CompletableFuture<List<Game>> gamesOf(Visitor visitor) {
    // Everyone knows that a bot's moves come from an engine.
    return visitor
        .caller()
        .filter(caller -> !caller.player().bot())
        .map(caller -> running.againstPlayers(caller.id()))
        .orElse(completedFuture(List.of()));
  }

  private static void check(List<Game> games, List<Position> positions) {
    List<Board> boards = positions.stream().map(Position::board).toList();
    for (Game game : games) {
      if (new PlayedStones(game.settings().size(), game.moves()).showIn(boards)) {
        throw Refused.forbidden(
            "game-in-progress",
            "This position is from a game that you are still playing. Ask again when it is over.");
      }
    }
  }
}
