package dev.omok.server.play.live;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.server.play.store.StoreContract;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MessagesTest {
  private static final long HELD_MS = 900;

  /** Those that docs/protocol.md names. */
  private static final Map<String, List<String>> FIELDS =
      Map.ofEntries(
          Map.entry("join", List.of("color")),
          Map.entry("arrive", List.of("color")),
          Map.entry("move", List.of("ply", "color", "row", "col")),
          Map.entry("choose", List.of("color", "choice")),
          Map.entry("offer", List.of("color", "kind")),
          Map.entry("decline", List.of("color", "kind")),
          Map.entry("takeback", List.of("plies")),
          Map.entry("mute", List.of("color", "muted")),
          Map.entry("daysOff", List.of("color")),
          Map.entry("end", List.of("winner", "reason", "line")),
          Map.entry("rematch", List.of("gameId")),
          Map.entry("declare", List.of("color", "count")),
          Map.entry("fifths", List.of("color", "points")),
          Map.entry("pass", List.of("ply", "color")));

  @Test
  void everyKindOfEventHasAMessageWithItsDocumentedFields() throws IOException {
    List<Event> events = StoreContract.everyKindOfEvent();
    Set<String> types = new HashSet<>();
    for (int version = 2; version <= events.size(); version++) {
      GameView after =
          new GameView(
              "theGame1",
              false,
              null,
              false,
              Game.replay(events.subList(0, version)),
              Map.of(),
              0,
              HELD_MS,
              0);
      JsonNode message =
          new ObjectMapper().readTree(Messages.event(events.get(version - 1), after));

      String type = message.get("type").asText();
      types.add(type);
      assertThat(message.get("version").asInt()).isEqualTo(version);
      assertThat(message.fieldNames()).toIterable().contains("game").containsAll(FIELDS.get(type));
      assertThat(message.at("/game/clock/resumesInMs").asLong(-1))
          .as("only a game that goes on has clocks to resume")
          .isEqualTo(after.game().result().isPresent() ? 0 : HELD_MS);
    }
    assertThat(types).isEqualTo(FIELDS.keySet());
  }
}
