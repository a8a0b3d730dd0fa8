package dev.omok.server.play.store;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Event;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Events as the database keeps them: one flat object, with a type and the members of the event and
 * of the values in it. Every later version must read what this one wrote, so the types here never
 * change, and the members' names are those of core's released records.
 */
@RegisterForReflection(
    targets = {
      Event.class,
      Point.class,
      Terms.class,
      Settings.class,
      TimeControl.class,
      TimeControl.None.class,
      TimeControl.Fischer.class,
      TimeControl.Days.class,
      Result.class,
      Color.class,
      Rule.class,
      Opening.class,
      Choice.class,
      Proposal.class
    })
public final class StoredEvents {
  private static final Map<String, Class<? extends Event>> TYPES =
      Map.ofEntries(
          Map.entry("created", Event.Created.class),
          Map.entry("joined", Event.Joined.class),
          Map.entry("arrived", Event.Arrived.class),
          Map.entry("moved", Event.Moved.class),
          Map.entry("chose", Event.Chose.class),
          Map.entry("declared", Event.Declared.class),
          Map.entry("offered-fifths", Event.OfferedFifths.class),
          Map.entry("passed", Event.Passed.class),
          Map.entry("offered", Event.Offered.class),
          Map.entry("declined", Event.Declined.class),
          Map.entry("muted", Event.Muted.class),
          Map.entry("took-back", Event.TookBack.class),
          Map.entry("took-days-off", Event.TookDaysOff.class),
          Map.entry("ended", Event.Ended.class),
          Map.entry("rematched", Event.Rematched.class));

  /** A time control is known by its members, and one that has none is no clock. */
  private static final class ClockReader extends JsonDeserializer<TimeControl> {
    @Override
    public TimeControl deserialize(JsonParser parser, DeserializationContext context)
        throws IOException {
      JsonNode flat = context.readTree(parser);
      if (flat.has("daysPerMove")) {
        return context.readTreeAsValue(flat, TimeControl.Days.class);
      }
      return flat.has("initialSeconds")
          ? context.readTreeAsValue(flat, TimeControl.Fischer.class)
          : TimeControl.NONE;
    }
  }

  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .addModule(new SimpleModule().addDeserializer(TimeControl.class, new ClockReader()))
          .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .build();

  private static final JsonNode CASUAL = MAPPER.valueToTree(Terms.CASUAL);
  private static final JsonNode RATED = MAPPER.valueToTree(new Terms(true));

  private StoredEvents() {}

  static String write(Event event) {
    if (event instanceof Event.Moved moved) {
      // Nearly every event is one, and the way below was the writer's largest source of garbage.
      return "{\"type\":\"moved\",\"at\":"
          + moved.at()
          + ",\"row\":"
          + moved.point().row()
          + ",\"col\":"
          + moved.point().col()
          + ",\"lagMs\":"
          + moved.lagMs()
          + "}";
    }
    String type =
        TYPES.keySet().stream()
            .filter(name -> TYPES.get(name) == event.getClass())
            .findAny()
            .orElseThrow();
    return flatten(MAPPER.valueToTree(event), MAPPER.createObjectNode().put("type", type))
        .toString();
  }

  static Event read(String text) throws SQLException {
    return read(text, flat -> TYPES.get(flat.path("type").asText()));
  }

  public static String writeSettings(Settings settings) {
    return flatten(MAPPER.valueToTree(settings), MAPPER.createObjectNode()).toString();
  }

  public static Settings readSettings(String text) throws SQLException {
    return read(text, flat -> Settings.class);
  }

  private static ObjectNode flatten(JsonNode value, ObjectNode flat) {
    value.forEachEntry(
        (name, member) -> {
          if (member.isObject()) {
            flatten(member, flat);
          } else if (!member.isNull()) {
            flat.set(name, member);
          }
        });
    return flat;
  }

  /** Each inner value is read from the same flat object, and takes the members that are its own. */
  private static <T> T read(String text, Function<JsonNode, @Nullable Class<? extends T>> type)
      throws SQLException {
    try {
      ObjectNode flat = MAPPER.readValue(text, ObjectNode.class);
      ObjectNode timed = flat.deepCopy().set("clock", flat);
      // Terms that were stored without their offers are older, and say at most whether they are
      // rated.
      JsonNode terms = flat.has("offers") ? flat : flat.path("rated").asBoolean() ? RATED : CASUAL;
      ObjectNode whole =
          timed
              .deepCopy()
              .setAll(Map.of("point", flat, "result", flat, "settings", timed, "terms", terms));
      return MAPPER.treeToValue(whole, type.apply(flat));
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new SQLException("This stored value cannot be read: " + text, e);
    }
  }
}
