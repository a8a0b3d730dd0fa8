package dev.omok.server.http;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import java.util.concurrent.Semaphore;

/**
 * A request's body, read before its resource method runs: without blocking, whatever its content
 * type claims, and only up to the route's limit.
 */
public final class Body {
  private static final int KIB = 1024;
  private static final int MIB = KIB * KIB;
  private static final int DEFAULT_LIMIT = 16 * KIB;
  private static final Map<String, Integer> LIMITS =
      Map.of(
          "/api/v1/check", MIB,
          "/api/v1/inspect", 8 * MIB,
          "/api/v1/records/check", 8 * MIB,
          "/api/v1/records/convert", 8 * MIB);

  /** This route reads its own body, as a stream. */
  private static final String STREAMED = "/api/v1/check/batch";

  /** What all large bodies under way may hold together, so that uploads cannot fill the heap. */
  private static final int SHARED_BUDGET = 32 * MIB;

  private static final String KEY = Body.class.getName();
  private static final byte[] EMPTY = {};

  private final RoutingContext context;
  private final int limit;
  private final Semaphore budget;
  private final Buffer received = Buffer.buffer();
  private int borrowed;
  private boolean refused;

  private Body(RoutingContext context, int limit, Semaphore budget) {
    this.context = context;
    this.limit = limit;
    this.budget = budget;
  }

  public static byte[] bytes(RoutingContext context) {
    return context.get(KEY, EMPTY);
  }

  public static Fields fields(RoutingContext context) {
    return Fields.parse(bytes(context));
  }

  static Semaphore newBudget() {
    return new Semaphore(SHARED_BUDGET);
  }

  /** Reads the body, then passes the request on. */
  static void read(RoutingContext context, Semaphore budget) {
    String path = context.normalizedPath();
    if (path.equals(STREAMED)
        || context.request().isEnded()
        || context.request().method().equals(HttpMethod.GET)) {
      context.next();
    } else {
      new Body(context, LIMITS.getOrDefault(path, DEFAULT_LIMIT), budget).start();
    }
  }

  private void start() {
    HttpServerRequest request = context.request();
    if (declaredLength(request) > limit) {
      refuse(tooLarge());
    } else if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
      request.response().writeContinue();
    }
    request.handler(this::append).endHandler(end -> finish()).resume();
  }

  private void append(Buffer chunk) {
    if (refused) {
      return;
    }
    int length = received.length() + chunk.length();
    if (length > limit) {
      refuse(tooLarge());
    } else if (length > DEFAULT_LIMIT && !borrow(chunk.length())) {
      refuse(Problem.busy("Too many large files are being checked. Send this again in a moment."));
    } else {
      received.appendBuffer(chunk);
    }
  }

  private boolean borrow(int bytes) {
    if (!budget.tryAcquire(bytes)) {
      return false;
    }
    if (borrowed == 0) {
      context.addEndHandler(end -> budget.release(borrowed));
    }
    borrowed += bytes;
    return true;
  }

  private void finish() {
    if (!refused) {
      context.put(KEY, received.getBytes()).next();
    }
  }

  /** What still arrives is thrown away; closing at once would cost many clients the answer. */
  private void refuse(Problem problem) {
    refused = true;
    problem.send(context.response());
  }

  private Problem tooLarge() {
    String size = limit >= MIB ? limit / MIB + " MiB" : limit / KIB + " KiB";
    return new Problem(
        413, "too-large", "The body is larger than this route's limit of " + size + ".");
  }

  private static long declaredLength(HttpServerRequest request) {
    String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
    return length == null ? 0 : Long.parseLong(length.strip());
  }
}
