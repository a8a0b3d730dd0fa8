package dev.omok.cli.bot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.omok.core.board.Named;
import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A game that waits for the bot, in the words of the Gomocup protocol. */
record Turn(JsonNode game, Duration longestMove) {
  /** The bits of {@code INFO rule}. The protocol has no word for the omok rule. */
  static final Map<Rule, Integer> RULE_CODES =
      Map.of(
          Rule.FREESTYLE, 0, Rule.STANDARD, 1, Rule.RENJU, 4, Rule.FREESTYLE_CARO, 8, Rule.CARO, 9);

  /** Kept back from the clock for the way to the server. */
  private static final long RESERVE_MS = 500;

  /** For an engine that heeds only the time for a move. */
  private static final int MOVES_TO_PLAN_FOR = 10;

  private static final Duration GRACE = Duration.ofSeconds(5);

  Brain.Setting setting() {
    return new Brain.Setting(
        game.path("size").asInt(),
        Named.find(Rule.class, game.path("rule").asText()).orElseThrow());
  }

  List<String> moves() {
    return game.path("moves").valueStream().map(Turn::text).toList();
  }

  /** The actions that the engine's answer stands for. In Swap2 there can be several. */
  List<ObjectNode> askOf(Brain brain) throws EngineProcess.Failure, InterruptedException {
    String phase = game.path("phase").asText();
    List<String> moves = moves();
    // After a restart in the middle of its own stones, the engine has to be asked from their start.
    int settled =
        switch (phase) {
          case "place-three" -> 0;
          case "place-two" -> 3;
          default -> moves.size();
        };
    Duration limit = moveTime().plus(GRACE);
    String answer =
        phase.equals("play")
            ? brain.move(moves, limits(), limit)
            : brain.swap2(moves.subList(0, settled), limits(), limit);
    return actions(phase, stones(answer), moves.size() - settled);
  }

  private List<ObjectNode> actions(String phase, List<ObjectNode> stones, int placed) {
    List<ObjectNode> actions = new ArrayList<>();
    if (phase.startsWith("choose")) {
      String choice = List.of("black", "white", "place-two").get(Math.min(stones.size(), 2));
      actions.add(Server.message("choose").put("choice", choice));
    }
    int ply = game.path("nextPly").asInt();
    for (ObjectNode stone : stones.subList(Math.min(placed, stones.size()), stones.size())) {
      actions.add(stone.put("ply", ply++).put("version", game.path("version").asInt()));
    }
    return actions;
  }

  private List<String> limits() {
    boolean timed = Table.isLive(game);
    return List.of(
        "INFO rule " + RULE_CODES.get(setting().rule()),
        "INFO timeout_turn " + moveTime().toMillis(),
        "INFO timeout_match "
            + (timed ? Math.max(leftMs(), 1000 * game.at("/clock/initialSeconds").asLong()) : 0),
        "INFO time_left " + (timed ? leftMs() : Integer.MAX_VALUE));
  }

  private Duration moveTime() {
    if (!Table.isLive(game)) {
      return longestMove;
    }
    long share = leftMs() / MOVES_TO_PLAN_FOR + 1000 * game.at("/clock/incrementSeconds").asLong();
    return Duration.ofMillis(Math.min(longestMove.toMillis(), Math.min(share, leftMs() / 2)));
  }

  private long leftMs() {
    return Math.max(
        0, game.at("/clock/" + game.path("turn").asText() + "Ms").asLong() - RESERVE_MS);
  }

  private static List<ObjectNode> stones(String answer) {
    return Brain.MOVE
        .matcher(answer)
        .results()
        .map(
            point ->
                Server.message("move")
                    .put("row", Integer.parseInt(point.group(2)) + 1)
                    .put("col", Integer.parseInt(point.group(1)) + 1))
        .toList();
  }

  private static String text(JsonNode point) {
    return (point.path("col").asInt() - 1) + "," + (point.path("row").asInt() - 1);
  }
}
