package dev.omok.server.play.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Named;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.server.picture.Picture;
import dev.omok.server.picture.PictureQuery;
import dev.omok.server.picture.Pictures;
import dev.omok.server.picture.Sequence;
import dev.omok.server.platform.http.Download;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.WholeAnswer;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.play.store.GameRecords;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A game as a file or a picture. It returns a future, so that no record waits behind a picture. */
@Path("/api/v1/games/{id}/record")
public final class GameRecordResource {
  /** Each {@link Format} and each {@link Picture.Kind}, by its name. */
  public enum FileFormat implements Named {
    SGF,
    PSQ,
    MOVES,
    GRID,
    SVG,
    TEXT,
    LIB,
    PNG,
    GIF
  }

  private final GameRecords records;
  private final Pictures pictures;
  private final Workers workers;

  GameRecordResource(GameRecords records, Pictures pictures, Workers workers) {
    this.records = records;
    this.pictures = pictures;
    this.workers = workers;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "Download a game's record, or its picture",
      description = "`ply` stops after that move. `numbers` and `shape` are for png and gif.")
  @APIResponse(responseCode = "304", description = "The picture has the tag in `If-None-Match`.")
  public CompletionStage<RestResponse<Download>> getRecord(
      @PathParam("id") String id,
      @QueryParam("format") @DefaultValue("sgf") FileFormat format,
      @BeanParam PictureQuery query,
      @Context Exchange exchange) {
    Optional<Picture.Kind> kind = Named.find(Picture.Kind.class, format.id());
    if (kind.isEmpty()) {
      return workers.inLane(
          Lane.ORDINARY,
          exchange,
          () -> RestResponse.ok(file(id, Format.valueOf(format.name()), query.ply())));
    }
    // A move or a takeback changes the picture, so a client asks each time, with its tag.
    return workers
        .inLane(Lane.ORDINARY, exchange, () -> Sequence.of(records.record(id).join()))
        .thenApply(sequence -> query.picture(sequence, kind.get()))
        .thenCompose(picture -> pictures.answer(picture, "omok-" + id, Duration.ZERO, exchange));
  }

  private Download file(String id, Format format, @Nullable Integer ply) {
    if (ply == null) {
      return new Download(format, "omok-" + id, records.file(id, format));
    }
    WholeAnswer file = new WholeAnswer();
    format.write(new Entry.Game(records.record(id).join().upTo(ply), 1), UTF_8, file);
    return new Download(format, "omok-" + id, file.bytes());
  }
}
