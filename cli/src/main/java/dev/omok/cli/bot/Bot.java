package dev.omok.cli.bot;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows a bot account's feed, answers its challenges, and keeps a table for each of its games.
 */
public final class Bot {
  public static final String TOKEN_VARIABLE = "OMOK_TOKEN";

  /** The rules that the Gomocup protocol can name. */
  public static final Set<Rule> POSSIBLE_RULES = Turn.RULE_CODES.keySet();

  /**
   * @param swap2 whether the engine knows {@code SWAP2BOARD}
   * @param games how many to accept at once
   */
  public record Options(
      List<String> command, Set<Rule> rules, boolean swap2, int games, Duration longestMove) {}

  private final Server server;
  private final Options options;
  private final Consumer<String> log;
  private final Doorbell feed;
  private final Map<String, Table> tables = new ConcurrentHashMap<>();
  private String id = "";

  public Bot(Server server, Options options, Consumer<String> log) {
    this.server = server;
    this.options = options;
    this.log = log;
    feed = new Doorbell(server, "/ws/me");
  }

  /**
   * Plays until the process is ended.
   *
   * @throws Server.Refusal if the token is no good, or no longer
   */
  public void run() throws InterruptedException, Server.Refusal {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> tables.values().forEach(Table::close)));
    boolean lost = false;
    while (true) {
      try {
        if (id.isEmpty()) {
          signIn();
        }
        feed.connect();
        if (feed.awaitRing()) {
          attend(server.get("/players/me/pending"));
          if (lost) {
            log.accept("the server is back");
          }
          lost = false;
        }
      } catch (IOException e) {
        if (!lost) {
          String cause = requireNonNullElse(e.getMessage(), "no connection");
          log.accept("cannot reach " + server.site() + " (" + cause + "); trying again");
        }
        lost = true;
        feed.retryLater();
      }
    }
  }

  private void signIn() throws IOException, InterruptedException, Server.Refusal {
    JsonNode me = server.get("/players/me");
    String name = me.path("name").asText();
    if (!me.path("bot").asBoolean()) {
      throw new Server.Refusal(
          "not-a-bot", name + " is not a bot. Make an account with \"bot\": true for the engine.");
    }
    id = me.path("id").asText();
    log.accept(name + " is online at " + server.site());
  }

  private void attend(JsonNode pending) throws IOException, InterruptedException {
    for (JsonNode game : pending.path("games")) {
      boolean myTurn =
          game.at("/players/" + game.path("turn").asText() + "/id").asText().equals(id);
      if (myTurn || game.hasNonNull("clock")) {
        sitDown(game.path("id").asText(), null);
      }
    }
    // The oldest first. Those that find no room wait until a game ends.
    JsonNode challenges = pending.path("challenges");
    for (int i = challenges.size() - 1; i >= 0 && tables.size() < options.games(); i--) {
      String gameId = challenges.get(i).path("id").asText();
      try {
        answer(gameId);
      } catch (Server.Refusal refusal) {
        log.accept("challenge " + gameId + ": " + refusal.getMessage());
      }
    }
  }

  private void answer(String gameId) throws IOException, InterruptedException, Server.Refusal {
    String path = "/games/" + gameId;
    JsonNode game = server.get(path);
    EngineProcess engine;
    try {
      checkPlayable(game);
      engine = EngineProcess.start(options.command(), game.path("size").asInt());
    } catch (EngineProcess.Failure unfit) {
      server.post(path + "/decline", null);
      log.accept("declined challenge " + gameId + " for the engine: " + unfit.getMessage());
      return;
    }
    try {
      server.post(path + "/join", null);
    } catch (IOException | Server.Refusal e) {
      engine.close();
      throw e;
    }
    sitDown(gameId, engine);
  }

  private void checkPlayable(JsonNode game) throws EngineProcess.Failure {
    String rule = game.path("rule").asText();
    String opening = game.path("opening").asText();
    if (Named.find(Rule.class, rule).filter(options.rules()::contains).isEmpty()) {
      throw new EngineProcess.Failure("it does not play the " + rule + " rule");
    }
    if (!opening.equals("free") && !(opening.equals("swap2") && options.swap2())) {
      throw new EngineProcess.Failure("it does not play the " + opening + " opening");
    }
    if (game.path("passes").asBoolean()) {
      throw new EngineProcess.Failure("its protocol has no passes");
    }
  }

  private void sitDown(String gameId, @Nullable EngineProcess engine) {
    if (tables.containsKey(gameId)) {
      return;
    }
    Table table = new Table(server, options, id, gameId, engine, log);
    tables.put(gameId, table);
    Thread thread = new Thread(() -> play(gameId, table), "game-" + gameId);
    thread.setDaemon(true);
    thread.start();
  }

  private void play(String gameId, Table table) {
    try (table) {
      table.play();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      tables.remove(gameId);
      feed.ring();
    }
  }
}
