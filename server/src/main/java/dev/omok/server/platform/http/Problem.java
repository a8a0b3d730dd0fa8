package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.Refused;
import java.util.stream.Stream;

/** The older way to refuse, which goes once every feature throws {@link Refused}. */
public final class Problem extends Refused {
  public static final String MEDIA_TYPE = Problems.MEDIA_TYPE;
  private static final long serialVersionUID = 1;

  public Problem(int status, String code, String detail) {
    super(
        Stream.of(Refused.Kind.values())
            .filter(kind -> Problems.status(kind) == status)
            .findFirst()
            .orElseThrow(),
        code,
        detail);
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

  public static Problem of(Throwable failure) {
    Refused refused = Refused.of(failure);
    Problem problem =
        new Problem(
            Problems.status(refused.kind()), refused.code(), String.valueOf(refused.getMessage()));
    refused.members().forEach(problem::with);
    return problem.retryAfter(refused.retryAfterSeconds());
  }

  @Override
  public Problem at(long line, long column) {
    super.at(line, column);
    return this;
  }

  @Override
  public Problem with(String name, Object value) {
    super.with(name, value);
    return this;
  }

  @Override
  public Problem retryAfter(long seconds) {
    super.retryAfter(seconds);
    return this;
  }

  public byte[] message() {
    return Json.error(this);
  }
}
