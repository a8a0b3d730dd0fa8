package dev.omok.server.check;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.platform.http.AnswerStream;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** Answers each line of a body as it arrives, so that memory holds only a few of them. */
@Path("/api/v1/check/batch")
public final class BatchResource {
  private final Workers workers;

  BatchResource(Workers workers) {
    this.workers = workers;
  }

  @POST
  @RouteLimits(bodyBytes = RouteLimits.STREAMED, rateLimited = false, anyOrigin = true)
  @Operation(
      summary = "Judge a stream of boards",
      description =
          "Answers stream out while the body streams in. For a client that reads only after it has sent everything, up to 256 MiB of them are kept; past that, the last line is an `over-limit` error.")
  @APIResponse(
      responseCode = "200",
      description = "One line of JSON for each board, in order.",
      content = {
        @Content(mediaType = "text/plain"),
        @Content(
            mediaType = "application/x-ndjson",
            schema = @Schema(implementation = Shapes.BatchLine.class))
      })
  public CompletionStage<@Nullable Void> checkBatch(
      @BeanParam HintsQuery query, @Context Exchange exchange) {
    AnswerStream out = new AnswerStream(exchange, exchange.typeForText("application/x-ndjson"));
    BatchAnswer answer = new BatchAnswer(exchange, out);
    BodyStream body = new BodyStream(exchange, out.client(), answer);
    return workers
        .admitStream(exchange)
        .thenRun(body::start)
        .thenCompose(
            started ->
                workers.stream(
                    exchange,
                    out,
                    unused -> {
                      try (answer;
                          body) {
                        judge(Inputs.readLines(body, query.hints()), answer);
                        body.close();
                        answer.finish();
                      }
                    }));
  }

  private static void judge(Iterator<Supplier<Entry>> entries, BatchAnswer answer)
      throws IOException {
    Entry first = entries.next().get();
    if (first instanceof Entry.Unreadable bad
        && bad.error().code() == FormatException.Code.EMPTY
        && !entries.hasNext()) {
      throw bad.error();
    }
    write(first, answer);
    while (entries.hasNext()) {
      Entry entry = entries.next().get();
      if (answer.hasOverflowed()) {
        write(unanswered(entry), answer);
        return;
      }
      write(entry, answer);
    }
  }

  private static Entry unanswered(Entry first) {
    return new Entry.Unreadable(
        new FormatException(
            FormatException.Code.OVER_LIMIT,
            "Too many answers are waiting to be read, so the batch ends before this line."
                + " Send the rest as another batch, or read while you send.",
            first.line(),
            1));
  }

  private static void write(Entry entry, BatchAnswer answer) throws IOException {
    answer.writeLine(Json.bytes((Json.Members) json -> CoreJson.judgementFields(json, entry)));
  }
}
