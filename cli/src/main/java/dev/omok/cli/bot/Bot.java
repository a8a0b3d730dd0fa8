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
import java.util.stream.Collectors;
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
   * @param games how many engines may think at once, and how many games may have a clock running
   */
  public record Options(
      List<String> command, Set<Rule> rules, boolean swap2, int games, Duration longestMove) {}

  /** How long a table waits for a rematch, or for a move in a game without a clock. */
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** Each table has a socket, and the server allows an address only so many. */
  private static final int MAX_PATIENT_TABLES = 12;

  private static final Duration PATIENCE_IN_A_CROWD = Duration.ofSeconds(10);

  private final Server server;
  private final Brains brains;
  private final Options options;
  private final Consumer<String> log;
  private final ChangeSocket feed;
  private final Map<String, Table> tables = new ConcurrentHashMap<>();
  private String id = "";

  public Bot(Server server, Options options, Consumer<String> log) {
    this.server = server;
    this.options = options;
    this.log = log;
    brains = new Brains(options.command(), options.games());
    feed = new ChangeSocket(server, "/ws/me");
  }

  /**
   * Plays until the process is ended.
   *
   * @throws Server.Refusal if the token is no good, or no longer
   */
  public void run() throws InterruptedException, Server.Refusal {
    Runtime.getRuntime().addShutdownHook(new Thread(brains::close));
    boolean lost = false;
    while (true) {
      try {
        if (id.isEmpty()) {
          signIn();
        }
        feed.connect();
        if (feed.awaitChange()) {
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
      if (holds(game.path("turn").asText(), game) || Table.isLive(game)) {
        sitDown(game);
      }
    }
    // The oldest first. Those that find no room wait until a game ends.
    JsonNode challenges = pending.path("challenges");
    for (int i = challenges.size() - 1; i >= 0; i--) {
      String gameId = challenges.get(i).path("id").asText();
      try {
        answer(server.get("/games/" + gameId));
      } catch (Server.Refusal refusal) {
        log.accept("challenge " + gameId + ": " + refusal.getMessage());
      }
    }
  }

  private void answer(JsonNode game) throws IOException, InterruptedException, Server.Refusal {
    String unfit = unfitness(game);
    if (unfit != null) {
      decline(game, unfit);
    } else if (hasRoom(Table.isLive(game)) && engineStarts(game)) {
      server.post("/games/" + game.path("id").asText() + "/join", null);
      sitDown(game);
    }
  }

  /** Declines the challenge if not. The challenger is not told what is on the bot's computer. */
  private boolean engineStarts(JsonNode game)
      throws IOException, InterruptedException, Server.Refusal {
    try {
      brains.giveBack(brains.borrow(turn(game).setting(), List.of(), false));
      return true;
    } catch (EngineProcess.Failure failure) {
      log.accept("the engine did not start: " + failure.getMessage());
      int size = game.path("size").asInt();
      decline(
          game,
          failure.isRefusal()
              ? "I do not play on a " + size + "x" + size + " board."
              : "My engine is out of order.");
      return false;
    }
  }

  private void decline(JsonNode game, String reason)
      throws IOException, InterruptedException, Server.Refusal {
    String path = "/games/" + game.path("id").asText();
    try {
      server.post(
          path + "/actions", Server.message("chat").put("text", reason).put("ref", "declined"));
    } catch (Server.Refusal silenced) {
      log.accept("cannot say why: " + silenced.getMessage());
    }
    server.post(path + "/decline", null);
    log.accept("declined challenge " + game.path("id").asText() + ": " + reason);
  }

  /** Why the bot does not play this game, in words for the challenger; null if it does. */
  private @Nullable String unfitness(JsonNode game) {
    String rule = game.path("rule").asText();
    String opening = game.path("opening").asText();
    if (Named.find(Rule.class, rule).filter(options.rules()::contains).isEmpty()) {
      String rules =
          options.rules().stream().sorted().map(Rule::id).collect(Collectors.joining(", "));
      return "I do not play the " + rule + " rule, only these: " + rules + ".";
    }
    if (!opening.equals("free") && !(opening.equals("swap2") && options.swap2())) {
      return "I do not play the "
          + opening
          + " opening, only the free one"
          + (options.swap2() ? " and Swap2." : ".");
    }
    return game.path("passes").asBoolean() ? "I do not play games that allow passes." : null;
  }

  private void sitDown(JsonNode game) {
    String gameId = game.path("id").asText();
    Table table = new Table(this, server, gameId, Table.isLive(game), log);
    if (tables.putIfAbsent(gameId, table) == null) {
      Thread thread = new Thread(() -> play(gameId, table), "game-" + gameId);
      thread.setDaemon(true);
      thread.start();
    }
  }

  private void play(String gameId, Table table) {
    try {
      table.play();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      tables.remove(gameId);
      gameEnded();
    }
  }

  /** Ends an engine that is no longer needed, and looks again at the challenges that wait. */
  void gameEnded() {
    brains.keepFor((int) tables.values().stream().filter(Table::isPlaying).count());
    feed.markChanged();
  }

  /** A game without a clock can wait for an engine, so there is always room for one. */
  boolean hasRoom(boolean timed) {
    return !timed || tables.values().stream().filter(Table::isOnTheClock).count() < options.games();
  }

  /** Whether this colour's seat is the bot's. */
  boolean holds(String seat, JsonNode game) {
    return game.path("players").path(seat).path("id").asText().equals(id);
  }

  Duration patience() {
    return tables.size() > MAX_PATIENT_TABLES ? PATIENCE_IN_A_CROWD : PATIENCE;
  }

  Brains brains() {
    return brains;
  }

  Turn turn(JsonNode game) {
    return new Turn(game, options.longestMove());
  }
}
