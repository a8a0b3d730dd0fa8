package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.format.Conversion;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.json.CoreJson;
import dev.omok.server.http.Fields;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Replays, converts and inspects whole files. */
@Path("/api/v1")
public final class RecordsResource {
  private static final JsonFactory JSON = new JsonFactory();

  private final Slots slots;

  RecordsResource(Slots slots) {
    this.slots = slots;
  }

  @POST
  @Path("/records/check")
  public Response check(RoutingContext context) {
    Upload upload = accept(context);
    Requests.reading(() -> upload.sample().asGame());
    return stream(context, upload, "games", null);
  }

  @POST
  @Path("/inspect")
  public Response inspect(RoutingContext context) {
    Upload upload = accept(context);
    Entry sample = Requests.reading(upload::sample);
    if (sample instanceof Entry.Unreadable unreadable) {
      throw Requests.problem(unreadable.error());
    }
    return sample instanceof Entry.Game
        ? stream(context, upload, "games", "boards")
        : stream(context, upload, "boards", "games");
  }

  @POST
  @Path("/records/convert")
  public Response convert(RoutingContext context) {
    Format format =
        Fields.choice(
            "to", Objects.requireNonNullElse(Requests.parameter(context, "to"), ""), Format.class);
    Integer game = Requests.number(context, "game", 1, Upload.MAX_ENTRIES);
    Upload upload = accept(context);
    // The new file has no place for an error, so all of it must convert before any is sent.
    Requests.reading(upload::sample);
    for (Conversion trial = new Conversion(upload.entries(), format, game); trial.hasNext(); ) {
      Requests.reading(trial::next);
    }
    StreamingOutput file =
        out -> {
          for (Conversion pieces = new Conversion(upload.entries(), format, game);
              pieces.hasNext(); ) {
            out.write(pieces.next().getBytes(UTF_8));
          }
        };
    return Streamed.ok(context, format.mediaType() + ";charset=UTF-8", file);
  }

  private Upload accept(RoutingContext context) {
    Upload upload = new Upload(context);
    slots.take(context);
    return upload;
  }

  /** A file holds boards or games, never both, so one array has its entries and the other none. */
  private static Response stream(
      RoutingContext context, Upload upload, String filled, @Nullable String empty) {
    StreamingOutput answer =
        out -> {
          try (JsonGenerator json =
              JSON.createGenerator(out)
                  .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                  .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM)) {
            json.writeStartObject();
            json.writeArrayFieldStart(filled);
            for (Iterator<Entry> entries = upload.entries(); entries.hasNext(); ) {
              write(json, entries.next());
            }
            json.writeEndArray();
            if (empty != null) {
              json.writeArrayFieldStart(empty);
              json.writeEndArray();
            }
            json.writeEndObject();
          }
        };
    return Streamed.ok(context, "application/json", answer);
  }

  private static void write(JsonGenerator json, Entry entry) throws IOException {
    json.writeStartObject();
    if (entry instanceof Entry.Position position) {
      json.writeFieldName("board");
      CoreJson.board(json, position.board());
      json.writeStringField("rule", position.rule().id());
      json.writeObjectFieldStart("verdict");
      CoreJson.verdictFields(json, position.judge());
      json.writeEndObject();
    } else {
      CoreJson.judgementFields(json, entry);
    }
    json.writeEndObject();
  }
}
