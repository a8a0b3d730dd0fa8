package dev.omok.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Color;
import dev.omok.core.engine.Review;
import dev.omok.core.engine.Win;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The solver's answers as JSON, written into an object that is already open. */
public final class SolverJson {
  private SolverJson() {}

  public static void solutionFields(JsonGenerator json, Color turn, Optional<Win> win)
      throws IOException {
    json.writeStringField("outcome", win.isPresent() ? "win" : "unknown");
    json.writeStringField("turn", turn.id());
    winFields(json, win);
  }

  public static void reviewFields(JsonGenerator json, Review review) throws IOException {
    json.writeArrayFieldStart("missed");
    for (Review.Miss miss : review.missed()) {
      json.writeStartObject();
      json.writeNumberField("ply", miss.ply());
      winFields(json, Optional.of(miss.win()));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeBooleanField("complete", review.complete());
  }

  private static void winFields(JsonGenerator json, Optional<Win> win) throws IOException {
    json.writeStringField("color", win.map(found -> found.color().id()).orElse(null));
    json.writeStringField("kind", win.map(found -> found.kind().id()).orElse(null));
    json.writeFieldName("line");
    CoreJson.points(json, win.map(Win::line).orElse(List.of()));
  }
}
