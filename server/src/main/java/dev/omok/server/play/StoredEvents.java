package dev.omok.server.play;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Event;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import java.sql.SQLException;

/**
 * Events as the database keeps them. Every later version must read what this one wrote, so the
 * names here never change, whatever the classes or the socket's messages are called. That is why
 * they are spelt out and not bound to the records.
 */
public final class StoredEvents {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private StoredEvents() {}

  static String write(Event event) {
    if (event instanceof Event.Moved e) {
      // By far the most common event, and all numbers.
      return "{\"type\":\"moved\",\"at\":"
          + e.at()
          + ",\"row\":"
          + e.point().row()
          + ",\"col\":"
          + e.point().col()
          + ",\"lagMs\":"
          + e.lagMs()
          + "}";
    }
    return tree(event).toString();
  }

  private static ObjectNode tree(Event event) {
    if (event instanceof Event.Created e) {
      return settings(start("created", e, e.seat()), e.settings())
          .put("player", e.player())
          .put("expiresAt", e.expiresAt());
    } else if (event instanceof Event.Joined e) {
      return start("joined", e, e.seat()).put("player", e.player());
    } else if (event instanceof Event.Chose e) {
      return start("chose", e, e.seat()).put("choice", e.choice().id());
    } else if (event instanceof Event.Offered e) {
      return start("offered", e, e.seat()).put("proposal", e.proposal().id());
    } else if (event instanceof Event.Declined e) {
      return start("declined", e, e.seat()).put("proposal", e.proposal().id());
    } else if (event instanceof Event.Muted e) {
      return start("muted", e, e.seat()).put("muted", e.muted());
    } else if (event instanceof Event.TookBack e) {
      return start("took-back", e).put("plies", e.plies());
    } else if (event instanceof Event.Ended e) {
      Color winner = e.result().winner();
      return start("ended", e)
          .put("winner", winner == null ? null : winner.id())
          .put("reason", e.result().reason().id());
    } else if (event instanceof Event.Rematched) {
      return start("rematched", event);
    }
    throw new IllegalArgumentException("No stored form for " + event);
  }

  static Event read(String text) throws SQLException {
    try {
      return read(MAPPER.readTree(text));
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new SQLException("A stored event cannot be read: " + text, e);
    }
  }

  private static Event read(JsonNode node) {
    long at = node.required("at").longValue();
    return switch (node.required("type").asText()) {
      case "created" ->
          new Event.Created(
              at,
              settings(node),
              seat(node),
              node.required("player").asText(),
              node.required("expiresAt").longValue());
      case "joined" -> new Event.Joined(at, seat(node), node.required("player").asText());
      case "moved" ->
          new Event.Moved(
              at, new Point(number(node, "row"), number(node, "col")), number(node, "lagMs"));
      case "chose" -> new Event.Chose(at, seat(node), named(node, "choice", Choice.class));
      case "offered" -> new Event.Offered(at, seat(node), named(node, "proposal", Proposal.class));
      case "declined" ->
          new Event.Declined(at, seat(node), named(node, "proposal", Proposal.class));
      case "muted" -> new Event.Muted(at, seat(node), node.required("muted").booleanValue());
      case "took-back" -> new Event.TookBack(at, number(node, "plies"));
      case "ended" ->
          new Event.Ended(
              at,
              new Result(
                  node.hasNonNull("winner") ? named(node, "winner", Color.class) : null,
                  named(node, "reason", Result.Reason.class)));
      case "rematched" -> new Event.Rematched(at);
      default -> throw new IllegalArgumentException("Unknown type");
    };
  }

  public static String writeSettings(Settings settings) {
    return settings(MAPPER.createObjectNode(), settings).toString();
  }

  public static Settings readSettings(String text) throws SQLException {
    try {
      return settings(MAPPER.readTree(text));
    } catch (JsonProcessingException e) {
      throw new SQLException("Stored settings cannot be read: " + text, e);
    }
  }

  private static <E extends Enum<E> & Named> E named(String id, Class<E> type) {
    return Named.find(type, id)
        .orElseThrow(
            () -> new IllegalArgumentException("Unknown " + type.getSimpleName() + " " + id));
  }

  private static ObjectNode settings(ObjectNode node, Settings settings) {
    node.put("rule", settings.rule().id())
        .put("size", settings.size())
        .put("opening", settings.opening().id());
    TimeControl clock = settings.clock();
    return clock == null
        ? node
        : node.put("initialSeconds", clock.initialSeconds())
            .put("incrementSeconds", clock.incrementSeconds());
  }

  private static Settings settings(JsonNode node) {
    TimeControl clock =
        node.has("initialSeconds")
            ? new TimeControl(number(node, "initialSeconds"), number(node, "incrementSeconds"))
            : null;
    return new Settings(
        named(node, "rule", Rule.class),
        number(node, "size"),
        named(node, "opening", Opening.class),
        clock);
  }

  private static ObjectNode start(String type, Event event) {
    return MAPPER.createObjectNode().put("type", type).put("at", event.at());
  }

  private static ObjectNode start(String type, Event event, Color seat) {
    return start(type, event).put("seat", seat.id());
  }

  private static Color seat(JsonNode node) {
    return named(node, "seat", Color.class);
  }

  private static int number(JsonNode node, String field) {
    return node.required(field).intValue();
  }

  private static <E extends Enum<E> & Named> E named(JsonNode node, String field, Class<E> type) {
    return named(node.required(field).asText(), type);
  }
}
