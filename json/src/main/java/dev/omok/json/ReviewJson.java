package dev.omok.json;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Named;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReview.ReviewedMove;
import java.io.IOException;

/** A game's review as JSON, written into an object that is already open. */
public final class ReviewJson {
  private ReviewJson() {}

  /**
   * @param skipped how many of the game's moves came before those that were reviewed
   */
  public static void fields(JsonGenerator json, GameReview review, int skipped) throws IOException {
    json.writeArrayFieldStart("moves");
    for (ReviewedMove move : review.moves()) {
      move(json, move, skipped);
    }
    json.writeEndArray();
    if (review.lostAt().isPresent()) {
      json.writeNumberField("lostAt", skipped + review.lostAt().getAsInt());
    } else {
      json.writeNullField("lostAt");
    }
    json.writeNumberField("progress", rounded(review.progress()));
    json.writeBooleanField("complete", review.complete());
  }

  /** A share, without digits that mean nothing. */
  public static double rounded(double share) {
    return Math.round(share * 1000) / 1000.0;
  }

  private static void move(JsonGenerator json, ReviewedMove move, int skipped) throws IOException {
    json.writeStartObject();
    json.writeNumberField("ply", skipped + move.ply());
    json.writeStringField("color", move.color().id());
    json.writeNumberField("winRate", rounded(move.winRate()));
    json.writeStringField("mark", move.mark().map(Named::id).orElse(null));
    json.writeFieldName("best");
    CoreJson.point(json, move.best().isEmpty() ? null : move.best().get(0));
    json.writeFieldName("line");
    CoreJson.points(json, move.best());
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
    json.writeEndObject();
  }
}
