package dev.omok.server.platform.http;

import static dev.omok.server.platform.http.RouteLimits.KIB;
import static dev.omok.server.platform.http.RouteLimits.MIB;

import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.omok.server.platform.refusal.Refused;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request's body before its route runs, whatever its content type claims, within the
 * route's limit, the quotas and a deadline.
 *
 * <p>Quarkus's own reading has one limit for all routes, and blocks a worker thread on any body
 * past 10 KB, so that 200 stalled uploads take every worker.
 */
final class BodyReader {
  /** Long enough for a phone to change cells. */
  static final Duration PATIENCE = Duration.ofSeconds(15);

  /** A body has to bring this much more within each such wait, or it could trickle for ever. */
  private static final int MIN_PROGRESS = 32 * KIB;

  private final Exchange exchange;
  private final int limit;
  private final CompletableFuture<@Nullable Void> done = new CompletableFuture<>();

  /** It grows in segments, where a stream's array would double past what the quota counts. */
  private @Nullable ByteArrayBuilder received = new ByteArrayBuilder();

  private BodyReader(Exchange exchange, int limit) {
    this.exchange = exchange;
    this.limit = limit;
  }

  /** Completes when the exchange has its body, or fails with the problem to answer. */
  static CompletableFuture<?> read(Exchange exchange, int limit) {
    BodyReader reader = new BodyReader(exchange, limit);
    HttpServerRequest request = exchange.context.request();
    String declared = request.getHeader(HttpHeaders.CONTENT_LENGTH);
    if (declared != null && Long.parseLong(declared.strip()) > limit) {
      throw reader.tooLarge();
    }
    exchange.expectWithin(PATIENCE, reader::late);
    exchange.inviteBody();
    request.handler(reader::append).endHandler(end -> reader.finish()).resume();
    return reader.done;
  }

  private void append(Buffer chunk) {
    if (received == null || chunk.length() == 0) {
      return;
    }
    int length = received.size() + chunk.length();
    Quota quota = length > RouteLimits.SMALL_BODY ? Quota.LARGE_BODIES : Quota.SMALL_BODIES;
    if (length > limit) {
      refuse(tooLarge());
    } else if (!exchange.takeOrYield(quota, chunk.length())) {
      refuse(Refused.busy("Too much is being uploaded at once. Send this again in a moment."));
    } else {
      if (length / MIN_PROGRESS > received.size() / MIN_PROGRESS) {
        exchange.expectWithin(PATIENCE, this::late);
      }
      received.write(chunk.getBytes());
    }
  }

  private void finish() {
    if (received != null) {
      exchange.expectNothing();
      exchange.setBody(received.toByteArray());
      received = null;
      done.complete(null);
    }
  }

  private void late() {
    if (received != null) {
      refuse(
          new Refused(
              Refused.Kind.TIMEOUT, "timeout", "The body stopped arriving. Send it again."));
    }
  }

  /** What still arrives is thrown away; closing at once would cost many clients the answer. */
  private void refuse(Refused refused) {
    received = null;
    done.completeExceptionally(refused);
  }

  private Refused tooLarge() {
    String size = limit >= MIB ? limit / MIB + " MiB" : limit / KIB + " KiB";
    return Refused.tooLarge("The body is larger than this route's limit of " + size + ".");
  }
}
