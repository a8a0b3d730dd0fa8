package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules, players and tournaments of a RIF database, which its games name by their ids. */
final class RifTables {
  /** RenjuNet's whole database has about ten thousand. */
  private static final int MAX_ROWS = 200_000;

  /** For each attribute of a game that holds an id, the element that has it. */
  private static final Map<String, String> REFERENCES =
      Map.of("rule", "rule", "black", "player", "white", "player", "tournament", "tournament");

  /** A game as it is written, where its element starts. */
  record Game(Map<String, String> attributes, Token moves, String info, int line) {
    String get(String attribute) {
      return attributes.getOrDefault(attribute, "").strip();
    }
  }

  private record Item(String name, String date, String category) {}

  private static final Item UNKNOWN = new Item("", "", "");

  private final Map<String, Item> items = new HashMap<>();

  /** Takes any element, and keeps it if it is a row of a table that games refer to. */
  void add(String element, Map<String, String> attributes, Token place) {
    if (!REFERENCES.containsValue(element)) {
      return;
    }
    if (items.size() == MAX_ROWS) {
      throw place.error(
          Code.OVER_LIMIT, "A database's tables may have up to " + MAX_ROWS + " rows.");
    }
    String name =
        attributes.getOrDefault("name", "") + " " + attributes.getOrDefault("surname", "");
    items.put(
        element + " " + attributes.getOrDefault("id", "").strip(),
        new Item(
            name.strip(),
            attributes.getOrDefault("start", ""),
            attributes.getOrDefault("category", "")));
  }

  /** Whether every id of the game has been met. */
  boolean know(Game game) {
    return REFERENCES.keySet().stream()
        .allMatch(id -> game.get(id).isEmpty() || items.containsKey(key(game, id)));
  }

  Entry entry(Game game, Hints hints) {
    Item rule = item(game, "rule");
    // Category 1 holds renju's opening rules, some of which have names such as "Classic".
    String ruleName =
        RuleNames.find(rule.name()) == null && rule.category().equals("1") ? "renju" : rule.name();
    Rule stated = Objects.requireNonNullElse(RuleNames.find(ruleName), Rule.RENJU);
    Item tournament = item(game, "tournament");
    GameRecord record =
        MoveText.of(game.moves())
            .game(hints.sizeOr(GameRecord.USUAL_SIZE), hints.ruleOr(stated))
            .withNames(item(game, "black").name(), item(game, "white").name())
            .withResult(result(game.get("bresult")))
            .withInfo(
                new GameInfo(
                    tournament.date(),
                    tournament.name(),
                    game.get("round"),
                    null,
                    game.info(),
                    OpeningNames.of("", rule.name())));
    boolean dangling = ruleName.isEmpty() && !game.get("rule").isEmpty();
    Provenance provenance =
        Provenance.of(hints, dangling ? "id " + game.get("rule") : ruleName, false);
    return new Entry.Game(record, game.line(), provenance, null);
  }

  private Item item(Game game, String attribute) {
    return items.getOrDefault(key(game, attribute), UNKNOWN);
  }

  private static String key(Game game, String attribute) {
    return REFERENCES.get(attribute) + " " + game.get(attribute);
  }

  /** Black's score. */
  private static @Nullable Result result(String score) {
    return switch (score) {
      case "1", "1.0" -> Result.win(Color.BLACK);
      case "0", "0.0" -> Result.win(Color.WHITE);
      case "0.5" -> Result.DRAW;
      default -> null;
    };
  }
}
