package dev.omok.server.picture;

import dev.omok.server.platform.http.Download;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestResponse;

/** Pictures of positions that the address holds whole. */
@Path("/api/v1/pictures")
public final class PicturesResource {
  /** Only a release can change such a picture. */
  private static final Duration FRESH = Duration.ofDays(7);

  private final Pictures pictures;
  private final Workers workers;

  PicturesResource(Pictures pictures, Workers workers) {
    this.pictures = pictures;
    this.workers = workers;
  }

  @GET
  @RouteLimits(anyOrigin = true)
  @Operation(
      summary = "Draw a position as PNG, or its moves as an animated GIF",
      description = "`black` and `white` are stones that stand before the first of `moves`.")
  @APIResponse(
      responseCode = "200",
      description = "The picture.",
      content = {@Content(mediaType = "image/png"), @Content(mediaType = "image/gif")})
  @APIResponse(responseCode = "304", description = "The picture has the tag in `If-None-Match`.")
  public CompletionStage<RestResponse<Download>> getPicture(
      @QueryParam("format") @DefaultValue("png") Picture.Kind kind,
      @BeanParam PositionQuery position,
      @BeanParam PictureQuery query,
      @Context Exchange exchange) {
    return workers
        .compute(exchange, () -> playable(query.picture(position.sequence(), kind)))
        .thenCompose(picture -> pictures.answer(picture, "omok", FRESH, exchange));
  }

  private static Picture playable(Picture picture) {
    OptionalInt index = picture.sequence().firstUnplayable();
    if (index.isPresent()) {
      throw Refused.invalid(
          "Move " + (index.getAsInt() + 1) + " of \"moves\" is on a stone or off the board.");
    }
    return picture;
  }
}
