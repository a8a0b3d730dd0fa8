package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Named;
import dev.omok.core.format.Conversion;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Streamed;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/** Replays, converts and inspects whole files. */
@Path("/api/v1")
public final class RecordsResource {
  private static final int MAX_FILE_BYTES = 8 * RouteLimits.MIB;

  @POST
  @Path("/records/check")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  @Operation(summary = "Replay the games of a record")
  public Streamed<Shapes.Replays> checkRecords(
      @BeanParam HintsQuery query, @Context Exchange exchange) {
    Upload upload = new Upload(exchange, query.hints());
    return Streamed.json(
        out -> {
          upload.sample().asGame();
          Json.write(out, Map.of("games", upload.judgements()));
        });
  }

  @POST
  @Path("/inspect")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  @Operation(summary = "Read and judge any file, of boards or of games")
  public Streamed<Shapes.Inspection> inspect(
      @BeanParam HintsQuery query, @Context Exchange exchange) {
    Upload upload = new Upload(exchange, query.hints());
    return Streamed.json(
        out -> {
          Entry sample = upload.sample();
          if (sample instanceof Entry.Unreadable unreadable) {
            throw unreadable.error();
          }
          // A file holds boards or games, never both.
          boolean games = sample instanceof Entry.Game;
          Map<String, Object> lists = new LinkedHashMap<>();
          lists.put(games ? "games" : "boards", upload.judgements());
          lists.put(games ? "boards" : "games", List.of());
          Json.write(out, lists);
        });
  }

  @POST
  @Path("/records/convert")
  @RouteLimits(bodyBytes = MAX_FILE_BYTES, rateLimited = false, anyOrigin = true)
  @Operation(
      summary = "Write a record in another format",
      description =
          "`game` picks one game, `ply` cuts each main line after that move, and `toCharset` encodes a lib's comments.")
  public Streamed<Format> convertRecords(
      @QueryParam("to") Format format,
      @QueryParam("game") @Range(min = 1, max = Upload.MAX_ENTRIES) @Nullable Integer game,
      @QueryParam("ply") @Range(min = 0, max = Upload.MAX_PLY) @Nullable Integer ply,
      @QueryParam("toCharset") @Nullable Charset toCharset,
      @BeanParam HintsQuery query,
      @Context Exchange exchange) {
    if (format == null) {
      throw Refused.wrong("to", "one of: " + Named.ids(Format.class));
    }
    Charset comments = requireNonNullElse(toCharset, UTF_8);
    if (!format.canWriteIn(comments)) {
      throw Refused.invalid("\"toCharset\" is for lib, and for a charset that Java can write.");
    }
    Upload upload = new Upload(exchange, query.hints());
    return Streamed.file(
        format,
        out -> {
          // The new file has no place for an error, so all of it must convert before any is sent.
          upload.sample();
          for (OutputStream target : List.of(OutputStream.nullOutputStream(), out)) {
            for (Conversion pieces = upload.conversion(format, game, ply); pieces.hasNext(); ) {
              pieces.writeNext(comments, target);
            }
          }
        });
  }
}
