package dev.omok.cli.bot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One of the bot's games, on a thread of its own. */
final class Table {
  /** An engine that fails so often on one position will not do better. */
  private static final int MAX_FAILURES = 3;

  /** Refusals that mean that the game has moved on, and that the engine is not to blame for. */
  private static final Set<String> OVERTAKEN = Set.of("stale-ply", "not-your-turn", "game-over");

  private final Bot bot;
  private final Server server;
  private final String path;
  private final Consumer<String> log;
  private final ChangeSocket changes;
  private final boolean timed;
  private volatile boolean over;
  private int failures;

  Table(Bot bot, Server server, String gameId, boolean timed, Consumer<String> log) {
    this.bot = bot;
    this.server = server;
    this.timed = timed;
    this.log = line -> log.accept(server.site() + "/g/" + gameId + ": " + line);
    path = "/games/" + gameId;
    // The socket also shows the opponent that the bot is at the board.
    changes = new ChangeSocket(server, "/ws" + path);
  }

  /** A game with days for a move is played like one without a clock. */
  static boolean isLive(JsonNode game) {
    return game.path("clock").has("initialSeconds");
  }

  boolean isPlaying() {
    return !over;
  }

  boolean isOnTheClock() {
    return timed && !over;
  }

  /**
   * Plays, and then waits a while for a rematch. A game without a clock may stand for days, so it
   * is left after that while too, until the bot's feed says that it has moved.
   */
  void play() throws InterruptedException {
    long changedAt = System.nanoTime();
    int version = -1;
    try (changes) {
      while (isOnTheClock() || System.nanoTime() - changedAt < bot.patience().toNanos()) {
        try {
          changes.connect();
          if (changes.awaitChange()) {
            JsonNode game = server.get(path);
            if (game.hasNonNull("rematch")) {
              return;
            }
            answer(game);
            changedAt = game.path("version").asInt() == version ? changedAt : System.nanoTime();
            version = game.path("version").asInt();
          }
        } catch (IOException e) {
          changes.retryLater();
        }
      }
    } catch (Server.Refusal refusal) {
      log.accept(String.valueOf(refusal.getMessage()));
    }
  }

  private void answer(JsonNode game) throws IOException, InterruptedException, Server.Refusal {
    if (game.hasNonNull("result") && !over) {
      over = true;
      log.accept(outcome(game));
      bot.gameEnded();
    }
    for (String kind : List.of("draw", "takeback", "rematch")) {
      if (game.path("offers").hasNonNull(kind)) {
        boolean granted = grants(kind) && tryTo(Server.message("accept").put("kind", kind));
        if (!granted) {
          tryTo(Server.message("decline").put("kind", kind));
        }
        return;
      }
    }
    if (!isMyTurn(game)) {
      return;
    }
    try {
      move(game);
    } catch (EngineProcess.Failure failure) {
      boolean givesUp = ++failures >= MAX_FAILURES;
      log.accept(
          "the engine failed: "
              + failure.getMessage()
              + (givesUp ? "; giving up" : "; restarting it"));
      if (givesUp && !tryTo(Server.message("abort"))) {
        server.post(path + "/actions", Server.message("resign"));
      }
      changes.markChanged();
    }
  }

  private boolean grants(String offer) {
    return switch (offer) {
      case "takeback" -> true;
      case "rematch" -> failures < MAX_FAILURES && bot.hasRoom(timed);
      default -> false;
    };
  }

  private void move(JsonNode seen)
      throws IOException, InterruptedException, Server.Refusal, EngineProcess.Failure {
    Turn turn = bot.turn(seen);
    Brain brain = bot.brains().borrow(turn.setting(), turn.moves(), timed);
    boolean sound = true;
    try {
      // The clock has run while the engine was busy or starting, so the game is read again.
      JsonNode game = server.get(path);
      if (isMyTurn(game)) {
        send(bot.turn(game).askOf(brain));
      }
    } catch (EngineProcess.Failure failure) {
      sound = false;
      throw failure;
    } finally {
      if (sound) {
        bot.brains().giveBack(brain);
      } else {
        bot.brains().discard(brain);
      }
    }
  }

  private void send(List<ObjectNode> actions)
      throws IOException, InterruptedException, EngineProcess.Failure {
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

  private boolean isMyTurn(JsonNode game) {
    return bot.holds(game.path("turn").asText(), game);
  }

  private String outcome(JsonNode game) {
    JsonNode winner = game.at("/result/winner");
    String how = winner.isNull() ? "no winner" : bot.holds(winner.asText(), game) ? "won" : "lost";
    return how + " (" + game.at("/result/reason").asText() + ")";
  }
}
