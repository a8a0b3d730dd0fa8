package dev.omok.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MessagesTest {
  /** As released. A message may gain fields, but never lose one. */
  private static final Map<String, List<String>> FIELDS =
      Map.of(
          "join", List.of("color"),
          "move", List.of("ply", "color", "row", "col"),
          "choose", List.of("color", "choice"),
          "offer", List.of("color", "kind"),
          "decline", List.of("color", "kind"),
          "takeback", List.of("plies"),
          "mute", List.of("color", "muted"),
          "end", List.of("winner", "reason", "line"),
          "rematch", List.of("gameId"));

  @Test
  void everyKindOfEventHasAMessageWithItsReleasedFields() throws IOException {
    List<Event> events = StoreContract.everyKindOfEvent();
    Set<String> types = new HashSet<>();
    for (int version = 2; version <= events.size(); version++) {
      GameView after =
          new GameView(
              "theGame1", false, null, Game.replay(events.subList(0, version)), Map.of(), 0, 0);
      JsonNode message =
          new ObjectMapper().readTree(Messages.event(events.get(version - 1), after));

      String type = message.get("type").asText();
      types.add(type);
      assertThat(message.get("version").asInt()).isEqualTo(version);
      assertThat(message.fieldNames()).toIterable().contains("game").containsAll(FIELDS.get(type));
    }
    assertThat(types).isEqualTo(FIELDS.keySet());
  }
}
