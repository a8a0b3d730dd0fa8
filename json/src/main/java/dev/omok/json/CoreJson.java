package dev.omok.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.engine.ReviewSettings;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Provenance;
import dev.omok.core.format.Replay;
import dev.omok.core.format.Result;
import dev.omok.core.rules.Forbidden;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Core's values as JSON. A method named "fields" writes into an object that is already open.
 *
 * <p>They are written field by field because the command line shares them. A fresh JVM that writes
 * one record takes 0.57 s of processor time with Jackson's ObjectMapper, and 0.15 s this way.
 */
public final class CoreJson {
  private CoreJson() {}

  /** A point, or null for none. */
  public static void point(JsonGenerator json, @Nullable Point point) throws IOException {
    if (point == null) {
      json.writeNull();
      return;
    }
    json.writeStartObject();
    pointFields(json, point);
    json.writeEndObject();
  }

  public static void points(JsonGenerator json, List<Point> points) throws IOException {
    json.writeStartArray();
    for (Point point : points) {
      point(json, point);
    }
    json.writeEndArray();
  }

  public static void line(JsonGenerator json, Line line) throws IOException {
    json.writeStartObject();
    json.writeStringField("color", line.color().id());
    json.writeStringField("direction", line.direction().id());
    json.writeFieldName("stones");
    points(json, line.stones());
    json.writeEndObject();
  }

  public static void forbidden(JsonGenerator json, Forbidden foul) throws IOException {
    json.writeStartObject();
    pointFields(json, foul.point());
    json.writeStringField("color", foul.color().id());
    json.writeStringField("kind", foul.kind().id());
    json.writeFieldName("stones");
    points(json, foul.stones());
    json.writeEndObject();
  }

  /** Rows of 0, 1 and 2. */
  public static void board(JsonGenerator json, Board board) throws IOException {
    json.writeStartArray();
    for (int row = 1; row <= board.rows(); row++) {
      json.writeStartArray();
      for (int col = 1; col <= board.cols(); col++) {
        json.writeNumber(board.at(new Point(row, col)).map(Color::number).orElse(0));
      }
      json.writeEndArray();
    }
    json.writeEndArray();
  }

  /** Judges an entry, and writes a board's verdict, a game's replay, or an "error" member. */
  public static void judgementFields(JsonGenerator json, Entry entry) throws IOException {
    if (entry instanceof Entry.Unreadable unreadable) {
      errorFields(json, unreadable.error());
    } else if (entry instanceof Entry.Position position) {
      verdictFields(json, position.judge());
    } else {
      replayFields(json, ((Entry.Game) entry).replay(), entry.provenance());
    }
  }

  /** Where an entry's rule and size came from. */
  public static void provenanceFields(JsonGenerator json, Provenance provenance)
      throws IOException {
    json.writeStringField("ruleSource", provenance.rule().id());
    json.writeStringField("sizeSource", provenance.size().id());
  }

  public static void verdictFields(JsonGenerator json, Verdict verdict) throws IOException {
    json.writeStringField("winner", verdict.winner().map(Color::id).orElse(null));
    json.writeFieldName("start");
    point(json, verdict.start().orElse(null));
    array(json, "lines", verdict.lines(), CoreJson::line);
    array(json, "overlines", verdict.overlines(), CoreJson::line);
    array(json, "blocked", verdict.blocked(), CoreJson::line);
    array(json, "forbidden", verdict.forbidden(), CoreJson::forbidden);
    array(json, "warnings", verdict.warnings(), CoreJson::warning);
  }

  public static void replayFields(JsonGenerator json, Replay replay, Provenance provenance)
      throws IOException {
    GameRecord game = replay.game();
    json.writeNumberField("size", game.size());
    json.writeStringField("rule", game.rule().id());
    json.writeStringField("winner", replay.winner().map(Color::id).orElse(null));
    json.writeStringField("reason", replay.reason().id());
    if (replay.ply().isPresent()) {
      json.writeNumberField("ply", replay.ply().getAsInt());
    } else {
      json.writeNullField("ply");
    }
    array(json, "line", replay.line(), CoreJson::point);
    array(json, "warnings", replay.warnings(), CoreJson::warning);
    json.writeObjectFieldStart("names");
    json.writeStringField("black", game.names().black());
    json.writeStringField("white", game.names().white());
    json.writeEndObject();
    json.writeObjectFieldStart("setup");
    for (Color color : Color.values()) {
      array(json, color.id(), game.setup().stones(color), CoreJson::point);
    }
    json.writeEndObject();
    array(json, "moves", game.moves(), (out, move) -> point(out, move.point()));
    array(json, "colors", game.moves(), (out, move) -> out.writeString(move.color().id()));
    provenanceFields(json, provenance);
    json.writeFieldName("recorded");
    recorded(json, game.result());
    json.writeObjectFieldStart("info");
    json.writeStringField("date", game.info().date());
    json.writeStringField("event", game.info().event());
    json.writeStringField("round", game.info().round());
    json.writeStringField("place", game.info().place());
    json.writeStringField("note", game.info().note());
    json.writeStringField("opening", game.info().opening());
    json.writeEndObject();
    ReviewSettings settings = ReviewInputs.settings(game);
    json.writeNumberField("openingStones", settings.openingStones());
    json.writeStringField("players", settings.players().id());
  }

  private static void recorded(JsonGenerator json, @Nullable Result result) throws IOException {
    if (result == null) {
      json.writeNull();
      return;
    }
    json.writeStartObject();
    json.writeStringField("winner", result.winner() == null ? null : result.winner().id());
    json.writeStringField(
        "reason", result.cause() == Result.Cause.UNSTATED ? null : result.cause().id());
    json.writeEndObject();
  }

  private static void errorFields(JsonGenerator json, FormatException error) throws IOException {
    json.writeObjectFieldStart("error");
    json.writeStringField("code", error.code().id());
    json.writeStringField("detail", error.detail());
    json.writeNumberField("line", error.line());
    json.writeNumberField("column", error.column());
    json.writeEndObject();
  }

  private static void warning(JsonGenerator json, Warning warning) throws IOException {
    json.writeStartObject();
    json.writeStringField("code", warning.code());
    json.writeStringField("detail", warning.detail());
    json.writeEndObject();
  }

  private static void pointFields(JsonGenerator json, Point point) throws IOException {
    json.writeNumberField("row", point.row());
    json.writeNumberField("col", point.col());
  }

  private static <T> void array(
      JsonGenerator json, String name, List<T> items, ItemWriter<T> writer) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      writer.write(json, item);
    }
    json.writeEndArray();
  }

  private interface ItemWriter<T> {
    void write(JsonGenerator json, T value) throws IOException;
  }
}
