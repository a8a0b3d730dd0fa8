package dev.omok.server.platform.http;

import dev.omok.server.platform.db.StoreException;
import dev.omok.server.platform.work.UnavailableException;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** An error for the client. Throw one from a route, and it is sent as an RFC 9457 problem. */
public final class Problem extends RuntimeException {
  public static final String MEDIA_TYPE = "application/problem+json";

  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(Problem.class);

  private final int status;
  private final String code;
  private final String detail;
  private final transient Map<String, Object> extras = new LinkedHashMap<>();
  private long retryAfterSeconds;

  /**
   * @param code a stable name for programs
   * @param detail what to change, for people
   */
  public Problem(int status, String code, String detail) {
    super(detail, null, false, false);
    this.status = status;
    this.code = code;
    this.detail = detail;
  }

  public static Problem badRequest(String detail) {
    return new Problem(400, "bad-request", detail);
  }

  public static Problem notFound(String detail) {
    return new Problem(404, "not-found", detail);
  }

  public static Problem busy(String detail) {
    return new Problem(503, "busy", detail).retryAfter(1);
  }

  /** What a failure means to the client. One that nobody foresaw is logged and not shown. */
  public static Problem of(Throwable failure) {
    if (failure instanceof Problem problem) {
      return problem;
    }
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return of(failure.getCause());
    }
    if (failure instanceof StoreException store && store.isConflict()) {
      return new Problem(409, "conflict", "Something else has just changed this. Look again.");
    }
    if (failure instanceof StoreException) {
      return new Problem(
              503,
              "store-unavailable",
              "The database cannot be used just now. Send this again in a moment.")
          .retryAfter(1);
    }
    if (failure instanceof UnavailableException) {
      return busy(String.valueOf(failure.getMessage()));
    }
    LOG.error("Unexpected failure", failure);
    return new Problem(500, "internal", "The server failed. Its log has the cause.");
  }

  /** Adds the place of a reading error, counted from 1. */
  public Problem at(long line, long column) {
    return with("line", line).with("column", column);
  }

  /** Adds a member, which is a number, text or an instant. */
  public Problem with(String name, Object value) {
    extras.put(name, value);
    return this;
  }

  public Problem retryAfter(long seconds) {
    retryAfterSeconds = seconds;
    return this;
  }

  public String code() {
    return code;
  }

  /** Whether the same request may well succeed in a moment. */
  public boolean isTemporary() {
    return status == 503;
  }

  /** The UTF-8 of a socket's error message. */
  public byte[] message() {
    return json(new LinkedHashMap<>(Map.of("type", "error")));
  }

  /** Answers outside a resource method, where throwing would not reach the mapper. */
  public void send(HttpServerResponse response) {
    headers().forEach(response::putHeader);
    response.setStatusCode(status).end(Buffer.buffer(body()));
  }

  /** Takes the place of an answer that has not been sent. */
  void replace(ContainerResponseContext answer) {
    answer.getHeaders().clear();
    answer.setStatus(status);
    answer.setEntity(body());
    headers().forEach(answer.getHeaders()::putSingle);
  }

  Response response() {
    Response.ResponseBuilder response = Response.status(status).entity(body());
    headers().forEach(response::header);
    return response.build();
  }

  private Map<String, String> headers() {
    Map<String, String> headers = new HashMap<>(Map.of("Content-Type", MEDIA_TYPE));
    if (retryAfterSeconds > 0) {
      headers.put("Retry-After", Long.toString(retryAfterSeconds));
    }
    if (status == 401) {
      headers.put("WWW-Authenticate", "Bearer");
    }
    return headers;
  }

  private byte[] body() {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("title", HttpResponseStatus.valueOf(status).reasonPhrase());
    members.put("status", status);
    return json(members);
  }

  private byte[] json(Map<String, Object> members) {
    members.put("code", code);
    members.put("detail", detail);
    members.putAll(extras);
    return Json.bytes(members);
  }
}
