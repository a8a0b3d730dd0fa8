package dev.omok.cli.bot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One of the bot's games, with an engine of its own, on a thread of its own. */
final class Table implements AutoCloseable {
  /** An engine that fails so often on one position will not do better. */
  private static final int MAX_FAILURES = 3;

  /** A game without a clock may stand for days, and must not keep an engine or a place so long. */
  private static final Duration LEAVE_UNTIMED_AFTER = Duration.ofMinutes(5);

  /** Refusals that mean that the game has moved on, and that the engine is not to blame for. */
  private static final Set<String> OVERTAKEN = Set.of("stale-ply", "not-your-turn", "game-over");

  private final Server server;
  private final Bot.Options options;
  private final String botId;
  private final String path;
  private final Consumer<String> log;
  private final Doorbell doorbell;
  private volatile @Nullable EngineProcess engine;
  private int failures;

  /**
   * @param engine one that has been started for this game already, if any
   */
  Table(
      Server server,
      Bot.Options options,
      String botId,
      String gameId,
      @Nullable EngineProcess engine,
      Consumer<String> log) {
    this.server = server;
    this.options = options;
    this.botId = botId;
    this.engine = engine;
    this.log = line -> log.accept(server.site() + "/g/" + gameId + ": " + line);
    path = "/games/" + gameId;
    // The socket also shows the opponent that the bot is at the board.
    doorbell = new Doorbell(server, "/ws" + path);
  }

  /** Plays until the game is over, or has gone to sleep. */
  void play() throws InterruptedException {
    long activeAt = System.nanoTime();
    boolean timed = true;
    try (doorbell) {
      while (timed || System.nanoTime() - activeAt < LEAVE_UNTIMED_AFTER.toNanos()) {
        try {
          doorbell.connect();
          if (doorbell.awaitRing()) {
            JsonNode game = server.get(path);
            if (game.hasNonNull("result")) {
              log.accept(outcome(game));
              return;
            }
            timed = game.hasNonNull("clock");
            answer(game);
            activeAt = System.nanoTime();
          }
        } catch (IOException e) {
          doorbell.retryLater();
        }
      }
    } catch (Server.Refusal refusal) {
      log.accept(String.valueOf(refusal.getMessage()));
    }
  }

  private void answer(JsonNode game) throws IOException, InterruptedException, Server.Refusal {
    String seat = seatIn(game);
    for (String kind : List.of("draw", "takeback")) {
      if (game.path("offers").hasNonNull(kind)) {
        tryTo(Server.message(kind.equals("draw") ? "decline" : "accept").put("kind", kind));
        return;
      }
    }
    if (!game.path("turn").asText().equals(seat)) {
      return;
    }
    try {
      move(game);
    } catch (EngineProcess.Failure failure) {
      close();
      boolean givesUp = ++failures >= MAX_FAILURES;
      log.accept(
          "the engine failed: "
              + failure.getMessage()
              + (givesUp ? "; giving up" : "; restarting it"));
      if (givesUp && !tryTo(Server.message("abort"))) {
        server.post(path + "/actions", Server.message("resign"));
      }
      doorbell.ring();
    }
  }

  private void move(JsonNode game) throws IOException, InterruptedException, EngineProcess.Failure {
    EngineProcess running = engine;
    if (running == null) {
      engine = EngineProcess.start(options.command(), game.path("size").asInt());
      // The clock has run meanwhile, so the game is read again.
      doorbell.ring();
      return;
    }
    List<ObjectNode> actions = new Turn(game, options.longestMove()).askOf(running);
    if (actions.isEmpty()) {
      throw new EngineProcess.Failure("its answer does not fit the opening");
    }
    for (ObjectNode action : actions) {
      try {
        server.post(path + "/actions", action);
      } catch (Server.Refusal refusal) {
        if (OVERTAKEN.contains(refusal.code())) {
          return;
        }
        throw new EngineProcess.Failure("the server refused its move: " + refusal.getMessage());
      }
    }
    failures = 0;
  }

  private boolean tryTo(ObjectNode action) throws IOException, InterruptedException {
    try {
      server.post(path + "/actions", action);
      return true;
    } catch (Server.Refusal tooLate) {
      return false;
    }
  }

  private String seatIn(JsonNode game) {
    return game.at("/players/black/id").asText().equals(botId) ? "black" : "white";
  }

  private String outcome(JsonNode game) {
    JsonNode winner = game.at("/result/winner");
    String how =
        winner.isNull() ? "no winner" : winner.asText().equals(seatIn(game)) ? "won" : "lost";
    return how + " (" + game.at("/result/reason").asText() + ")";
  }

  /** Ends the engine. Safe from any thread. */
  @Override
  public void close() {
    EngineProcess running = engine;
    engine = null;
    if (running != null) {
      running.close();
    }
  }
}
