package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.format.Conversion;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.json.CoreJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.Objects;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** Replays, converts and inspects whole files. */
@Path("/api/v1")
public final class RecordsResource {
  private static final JsonFactory JSON = new JsonFactory();

  private static final int MAX_FILE_BYTES = 8 * RouteLimits.MIB;

  private final Workers workers;

  RecordsResource(Workers workers) {
    this.workers = workers;
  }

  @POST
  @Path("/records/check")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  public CompletionStage<@Nullable Void> check(RoutingContext context) {
    Upload upload = new Upload(context);
    return workers.stream(
        Exchange.of(context),
        "application/json",
        (body, answer) -> {
          CheckRequests.reading(() -> upload.sample().asGame());
          list(answer, upload, "games", null);
        });
  }

  @POST
  @Path("/inspect")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  public CompletionStage<@Nullable Void> inspect(RoutingContext context) {
    Upload upload = new Upload(context);
    return workers.stream(
        Exchange.of(context),
        "application/json",
        (body, answer) -> {
          Entry sample = CheckRequests.reading(upload::sample);
          if (sample instanceof Entry.Unreadable unreadable) {
            throw CheckRequests.problem(unreadable.error());
          }
          boolean games = sample instanceof Entry.Game;
          list(answer, upload, games ? "games" : "boards", games ? "boards" : "games");
        });
  }

  @POST
  @Path("/records/convert")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  public CompletionStage<@Nullable Void> convert(RoutingContext context) {
    Format format =
        JsonBody.choice(
            "to",
            Objects.requireNonNullElse(CheckRequests.parameter(context, "to"), ""),
            Format.class);
    Integer game = CheckRequests.number(context, "game", 1, Upload.MAX_ENTRIES);
    Integer ply = CheckRequests.number(context, "ply", 0, Upload.MAX_PLY);
    Charset comments =
        Objects.requireNonNullElse(CheckRequests.charset(context, "toCharset"), UTF_8);
    if (!format.canWriteIn(comments)) {
      throw Problem.badRequest("\"toCharset\" is for lib, and for a charset that Java can write.");
    }
    Upload upload = new Upload(context);
    return workers.stream(
        Exchange.of(context),
        format.isText()
            ? Exchange.of(context).typeForText(format.mediaType()) + ";charset=UTF-8"
            : format.mediaType(),
        (body, answer) -> {
          // The new file has no place for an error, so all of it must convert before any is sent.
          CheckRequests.reading(upload::sample);
          for (Conversion trial = upload.conversion(format, game, ply); trial.hasNext(); ) {
            try {
              trial.writeNext(comments, OutputStream.nullOutputStream());
            } catch (FormatException e) {
              throw CheckRequests.problem(e);
            }
          }
          for (Conversion pieces = upload.conversion(format, game, ply); pieces.hasNext(); ) {
            pieces.writeNext(comments, answer);
          }
        });
  }

  /** A file holds boards or games, never both, so one array has its entries and the other none. */
  private static void list(OutputStream out, Upload upload, String filled, @Nullable String empty)
      throws IOException {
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
  }

  private static void write(JsonGenerator json, Entry entry) throws IOException {
    json.writeStartObject();
    if (entry instanceof Entry.Position position) {
      json.writeFieldName("board");
      CoreJson.board(json, position.board());
      json.writeStringField("rule", position.rule().id());
      CoreJson.provenanceFields(json, position.provenance());
      json.writeObjectFieldStart("verdict");
      CoreJson.verdictFields(json, position.judge());
      json.writeEndObject();
    } else {
      CoreJson.judgementFields(json, entry);
    }
    json.writeEndObject();
  }
}
