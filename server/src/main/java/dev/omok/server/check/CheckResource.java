package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Hints;
import dev.omok.core.format.JudgeText;
import dev.omok.json.Inputs;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.RestResponse;

/** Judges one board. */
@Path("/api/v1/check")
public final class CheckResource {
  private final Workers workers;

  CheckResource(Workers workers) {
    this.workers = workers;
  }

  /** A clean grid is judged in less time than a worker takes to wake, and is never long. */
  @POST
  @RouteLimits(bodyBytes = RouteLimits.MIB, rateLimited = false, anyOrigin = true)
  @Operation(summary = "Judge a board")
  @APIResponse(
      responseCode = "200",
      description = "The verdict, the judge's text or a picture, as Accept asks.",
      content = {
        @Content(
            mediaType = "application/json",
            schema = @Schema(implementation = Shapes.Verdict.class)),
        @Content(mediaType = "text/plain"),
        @Content(mediaType = "image/svg+xml")
      })
  public CompletionStage<RestResponse<byte[]>> check(
      @BeanParam HintsQuery query, @Context Exchange exchange) {
    Hints hints = query.hints();
    VerdictForm form = VerdictForm.wanted(exchange);
    Optional<Board> clean =
        exchange.body().length <= RouteLimits.SMALL_BODY
            ? Entries.cleanBoard(exchange.body())
            : Optional.empty();
    return clean.isPresent()
        ? completedFuture(form.answer(new Entry.Position(clean.get(), hints.ruleOr(null), 1)))
        : workers.compute(exchange, () -> read(exchange, hints, form));
  }

  /** Like the command line's judge, the text form answers for each board of several. */
  private static RestResponse<byte[]> read(Exchange exchange, Hints hints, VerdictForm form) {
    if (form != VerdictForm.TEXT) {
      return form.answer(Inputs.position(exchange.body(), hints));
    }
    StringBuilder text = new StringBuilder();
    Inputs.entries(exchange.bodyStream(), hints)
        .forEachRemaining(entry -> text.append(JudgeText.of(entry.asPosition().judge())));
    return form.answer(text.toString().getBytes(UTF_8));
  }
}
