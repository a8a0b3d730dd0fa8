package dev.omok.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.omok.core.board.Named;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads one {@code {"board": [[0,1,2]], "rule": "renju"}}. Other members are passed over. */
final class BoardObject {
  /** A board needs three levels; the rest is for the caller's own members. */
  private static final int MAX_DEPTH = 32;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
          .build();

  /** The part of a Jackson message that is about Jackson. */
  private static final Pattern PARSER_TALK =
      Pattern.compile(
          "(?s)( \\(start marker| \\(for | \\(not recognized|: enable `| \\(consider).*");

  static final String EXAMPLE = "such as {\"board\": [[0,1,2],[0,1,2]]}";

  private final JsonParser json;
  private final JsonPlaces places;

  private BoardObject(JsonParser json, int firstLine) {
    this.json = json;
    this.places = new JsonPlaces(json, firstLine);
  }

  /** The object's own rule outranks the caller's, unless that is forced. */
  static Entry read(String text, int firstLine, Hints hints) {
    try (JsonParser json = FACTORY.createParser(text)) {
      BoardObject reader = new BoardObject(json, firstLine);
      try {
        return reader.position(hints);
      } catch (JsonProcessingException e) {
        throw reader.broken(e);
      }
    } catch (FormatException e) {
      return new Entry.Unreadable(e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Entry position(Hints hints) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw places.error(
          Code.BAD_JSON, "Give each board as an object of its own, " + EXAMPLE + ".");
    }
    BoardValue.Unjudged board = null;
    Rule rule = null;
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      switch (json.currentName().strip().toLowerCase(Locale.ROOT)) {
        case "board" -> board = new BoardValue(places).read();
        case "rule" -> rule = json.nextToken() == JsonToken.VALUE_NULL ? null : rule();
        // Passing over this slip would give a verdict under the wrong rule.
        case "rules" -> throw places.error(Code.BAD_JSON, "The member is called \"rule\".");
        default -> {
          json.nextToken();
          json.skipChildren();
        }
      }
    }
    if (board == null) {
      throw places.error(Code.NO_BOARD, "The object needs a \"board\", " + EXAMPLE + ".");
    }
    if (json.nextToken() != null) {
      throw places.error(
          Code.BAD_JSON, "More follows the object; put each board on a line of its own.");
    }
    return board.under(rule == null || hints.ruleForced() ? hints : hints.withRule(null), rule);
  }

  private Rule rule() throws IOException {
    String name = json.getText();
    return Named.find(Rule.class, name)
        .orElseThrow(
            () ->
                places.error(
                    Code.UNKNOWN_RULE,
                    "There is no rule "
                        + FormatException.quote(name)
                        + "; use one of "
                        + Named.ids(Rule.class)
                        + "."));
  }

  private FormatException broken(JsonProcessingException e) {
    JsonLocation place = Objects.requireNonNullElse(e.getLocation(), json.currentLocation());
    if (e instanceof StreamConstraintsException) {
      return places.error(
          Code.OVER_LIMIT,
          "The JSON nests more than " + MAX_DEPTH + " deep, or has an endless name or number.",
          place);
    }
    String cause =
        e instanceof JsonEOFException
            ? "it ends before its brackets are closed"
            : Plain.visible(PARSER_TALK.matcher(e.getOriginalMessage()).replaceAll(""));
    return places.error(Code.BAD_JSON, "This is not valid JSON: " + cause + ".", place);
  }
}
