package dev.omok.server.check;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.core.format.JudgeText;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletionStage;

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
  public CompletionStage<Response> check(RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    Hints hints = CheckRequests.hints(context);
    VerdictForm form = VerdictForm.wanted(context);
    Optional<Board> clean =
        exchange.body().length <= RouteLimits.SMALL_BODY
            ? Entries.cleanBoard(exchange.body())
            : Optional.empty();
    return clean.isPresent()
        ? completedFuture(judge(new Entry.Position(clean.get(), hints.ruleOr(null), 1), form))
        : workers.compute(exchange, () -> CheckRequests.reading(() -> read(exchange, hints, form)));
  }

  /** Like the command line's judge, the text form answers for each board of several. */
  private static Response read(Exchange exchange, Hints hints, VerdictForm form) {
    if (form != VerdictForm.TEXT) {
      return judge(Inputs.position(exchange.body(), hints), form);
    }
    StringBuilder text = new StringBuilder();
    Inputs.entries(exchange.bodyStream(), hints)
        .forEachRemaining(entry -> text.append(JudgeText.of(entry.asPosition().judge())));
    return text(text.toString());
  }

  private static Response judge(Entry.Position position, VerdictForm form) {
    return switch (form) {
      case JSON -> Json.ok(json -> CoreJson.verdictFields(json, position.judge()));
      case TEXT -> text(JudgeText.of(position.judge()));
      case PICTURE ->
          Response.ok(Format.SVG.write(position), "image/svg+xml;charset=UTF-8").build();
    };
  }

  private static Response text(String text) {
    return Response.ok(text, "text/plain;charset=UTF-8").build();
  }
}
