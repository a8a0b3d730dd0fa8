package dev.omok.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Named;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReview.ReviewedMove;
import java.io.IOException;
import java.util.OptionalInt;

/** A game's review as JSON, written into an object that is already open. */
public final class ReviewJson {
  private ReviewJson() {}

  /**
   * @param skipped how many of the game's moves came before those that were reviewed
   */
  public static void fields(JsonGenerator json, GameReview review, int skipped) throws IOException {
    json.writeArrayFieldStart("moves");
    for (ReviewedMove move : review.moves()) {
      json.writeStartObject();
      moveFields(json, move, skipped);
      json.writeEndObject();
    }
    json.writeEndArray();
    ply(json, "lostAt", review.lostAt(), skipped);
    ply(json, "lostFrom", review.lostFrom(), skipped);
    json.writeNumberField("progress", rounded(review.progress()));
    json.writeBooleanField("complete", review.complete());
  }

  /** A share, without digits that mean nothing. */
  public static double rounded(double share) {
    return Math.round(share * 1000) / 1000.0;
  }

  public static void moveFields(JsonGenerator json, ReviewedMove move, int skipped)
      throws IOException {
    json.writeNumberField("ply", skipped + move.ply());
    json.writeStringField("color", move.color().id());
    json.writeNumberField("winRate", rounded(move.winRate()));
    json.writeStringField("mark", move.mark().map(Named::id).orElse(null));
    json.writeFieldName("best");
    CoreJson.point(json, move.best().isEmpty() ? null : move.best().get(0));
    json.writeFieldName("line");
    CoreJson.points(json, move.best());
    json.writeFieldName("toughest");
    CoreJson.points(json, move.toughest());
    json.writeStringField("foul", move.foul().map(Named::id).orElse(null));
    json.writeStringField("missed", move.missed().map(Named::id).orElse(null));
    json.writeFieldName("allowed");
    if (move.allowed().isPresent()) {
      json.writeStartObject();
      json.writeStringField("motif", move.allowed().get().motif().id());
      json.writeFieldName("line");
      CoreJson.points(json, move.allowed().get().line());
      json.writeEndObject();
    } else {
      json.writeNull();
    }
  }

  private static void ply(JsonGenerator json, String name, OptionalInt ply, int skipped)
      throws IOException {
    if (ply.isPresent()) {
      json.writeNumberField(name, skipped + ply.getAsInt());
    } else {
      json.writeNullField(name);
    }
  }
}
