package dev.omok.server.play.live;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.game.Action;
import dev.omok.core.game.Game;
import dev.omok.server.platform.work.EnginePool;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/** Asks the engine for the action that a game awaits, within the time that can be spared. */
@Singleton
final class ComputerPlayer {
  /** Strong enough, and short enough not to bore a person. */
  private static final long MAX_THINK_MS = 1500;

  private static final long MIN_THINK_MS = 10;

  /** Spending this share of the clock on each move never empties it. */
  private static final int CLOCK_SHARES = 25;

  private final EnginePool engines;

  @SuppressWarnings("ThreadLocalUsage") // One engine for each thread of this bean's pool.
  private final ThreadLocal<Engine> threadsEngine = ThreadLocal.withInitial(Engine::new);

  ComputerPlayer(EnginePool engines) {
    this.engines = engines;
  }

  CompletableFuture<Action> think(Game game, long now) {
    return engines.move(() -> decide(game, budget(game, now)));
  }

  /** The more games are waiting for a thread, the less each one gets. */
  private Budget budget(Game game, long now) {
    long ms = MAX_THINK_MS / (1 + 2L * engines.movesWaiting());
    if (game.settings().isLive()) {
      ms = Math.min(ms, game.remainingMs(game.turn().orElseThrow(), now) / CLOCK_SHARES);
    }
    return Budget.of(Duration.ofMillis(Math.max(ms, MIN_THINK_MS)), System::nanoTime);
  }

  private Action decide(Game game, Budget budget) {
    return new ComputerTurn(threadsEngine.get(), game, budget)
        .decide(ThreadLocalRandom.current().nextLong());
  }
}
