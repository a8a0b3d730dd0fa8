package dev.omok.server.check;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.core.format.JudgeText;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.http.Body;
import dev.omok.server.http.Json;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.ByteArrayInputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;

/** Judges one board. */
@Path("/api/v1/check")
public final class CheckResource {
  /** Reading this much is quicker than handing it to a worker, and holds any one board. */
  private static final int QUICK_BYTES = 8 << 10;

  /** Most boards have nothing on them to report, so that answer is written once. */
  private static final Verdict NOTHING = Rule.STANDARD.judge(Board.empty(1));

  private static final byte[] NOTHING_JSON = json(NOTHING);

  @POST
  public CompletionStage<Response> check(RoutingContext context) {
    byte[] body = Body.bytes(context);
    Hints hints = Requests.hints(context);
    Answer answer = Answer.wanted(context);
    Supplier<Response> work = () -> Requests.reading(() -> judge(body, hints, answer));
    return body.length <= QUICK_BYTES
        ? CompletableFuture.completedFuture(work.get())
        : context.vertx().executeBlocking(work::get, false).toCompletionStage();
  }

  private static Response judge(byte[] body, Hints hints, Answer answer) {
    return switch (answer) {
      case JSON -> {
        Verdict verdict = Inputs.position(body, hints).judge();
        yield Json.response(200, verdict.equals(NOTHING) ? NOTHING_JSON : json(verdict));
      }
      case TEXT -> Response.ok(judgeText(body, hints), "text/plain;charset=UTF-8").build();
      case PICTURE ->
          Response.ok(Format.SVG.write(Inputs.position(body, hints)), "image/svg+xml;charset=UTF-8")
              .build();
    };
  }

  private static byte[] json(Verdict verdict) {
    return Json.object(json -> CoreJson.verdictFields(json, verdict));
  }

  /** Like the command line's judge, this answers for each board of several. */
  private static String judgeText(byte[] body, Hints hints) {
    Optional<Board> clean = Entries.cleanBoard(body);
    if (clean.isPresent()) {
      return JudgeText.of(hints.ruleOr(null).judge(clean.get()));
    }
    StringBuilder text = new StringBuilder();
    Inputs.entries(new ByteArrayInputStream(body), hints)
        .forEachRemaining(entry -> text.append(JudgeText.of(entry.asPosition().judge())));
    return text.toString();
  }
}
