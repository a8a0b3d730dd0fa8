package dev.omok.server.check;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.platform.http.AnswerStream;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.io.IOException;
import java.util.Iterator;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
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
  public CompletionStage<@Nullable Void> batch(RoutingContext context) {
    Hints hints = CheckRequests.hints(context);
    Exchange exchange = Exchange.of(context);
    return workers.stream(
        exchange,
        exchange.typeForText("application/x-ndjson"),
        (body, answer) -> judge(Inputs.readLines(body, hints), answer));
  }

  private static void judge(Iterator<Supplier<Entry>> entries, AnswerStream answer)
      throws IOException {
    Entry first = entries.next().get();
    if (first instanceof Entry.Unreadable bad
        && bad.error().code() == Code.EMPTY
        && !entries.hasNext()) {
      throw CheckRequests.problem(bad.error());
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
            Code.OVER_LIMIT,
            "Too many answers are waiting to be read, so the batch ends before this line."
                + " Send the rest as another batch, or read while you send.",
            first.line(),
            1));
  }

  private static void write(Entry entry, AnswerStream answer) throws IOException {
    answer.write(Json.bytes((Json.Members) json -> CoreJson.judgementFields(json, entry)));
    answer.write('\n');
  }
}
