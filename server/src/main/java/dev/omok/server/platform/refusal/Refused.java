package dev.omok.server.platform.refusal;

import dev.omok.core.format.FormatException;
import dev.omok.server.platform.db.StoreException;
import dev.omok.server.platform.work.UnavailableException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** The server's no to a request or a message, with a code for programs and a detail for people. */
public class Refused extends RuntimeException {
  /** Why, in general. It decides the HTTP status. */
  public enum Kind {
    INVALID,
    UNAUTHENTICATED,
    FORBIDDEN,
    NOT_FOUND,
    UNACCEPTABLE,
    TIMEOUT,
    CONFLICT,
    TOO_LARGE,
    OVER_LIMIT,
    INTERNAL,
    UNAVAILABLE
  }

  private static final long serialVersionUID = 1;
  private static final Logger LOG = Logger.getLogger(Refused.class);

  private final Kind kind;
  private final String code;
  private final transient Map<String, Object> members = new LinkedHashMap<>();
  private long retryAfterSeconds;

  /**
   * @param code a stable name for programs
   * @param detail what to change, for people
   */
  public Refused(Kind kind, String code, String detail) {
    super(detail, null, false, false);
    this.kind = kind;
    this.code = code;
    members.put("code", code);
    members.put("detail", detail);
  }

  public static Refused invalid(String detail) {
    return invalid("bad-request", detail);
  }

  public static Refused invalid(String code, String detail) {
    return new Refused(Kind.INVALID, code, detail);
  }

  public static Refused missing(String field) {
    return invalid("\"" + field + "\" is missing.");
  }

  public static Refused wrong(String field, String wanted) {
    return invalid("\"" + field + "\" must be " + wanted + ".");
  }

  public static Refused unauthenticated(String code, String detail) {
    return new Refused(Kind.UNAUTHENTICATED, code, detail);
  }

  public static Refused forbidden(String code, String detail) {
    return new Refused(Kind.FORBIDDEN, code, detail);
  }

  public static Refused notFound(String detail) {
    return new Refused(Kind.NOT_FOUND, "not-found", detail);
  }

  public static Refused conflict(String code, String detail) {
    return new Refused(Kind.CONFLICT, code, detail);
  }

  public static Refused tooLarge(String detail) {
    return new Refused(Kind.TOO_LARGE, "too-large", detail);
  }

  public static Refused overLimit(String code, String detail) {
    return new Refused(Kind.OVER_LIMIT, code, detail);
  }

  public static Refused busy(String detail) {
    return new Refused(Kind.UNAVAILABLE, "busy", detail).retryAfter(1);
  }

  /** What a failure means to the client. One that nobody foresaw is logged and not shown. */
  public static Refused of(Throwable failure) {
    if (failure instanceof Refused refused) {
      return refused;
    }
    if (failure instanceof CompletionException && failure.getCause() != null) {
      return of(failure.getCause());
    }
    if (failure instanceof FormatException error) {
      Kind kind = error.code() == FormatException.Code.OVER_LIMIT ? Kind.TOO_LARGE : Kind.INVALID;
      return new Refused(kind, error.code().id(), error.detail()).at(error.line(), error.column());
    }
    if (failure instanceof StoreException store && store.isConflict()) {
      return conflict("conflict", "Something else has just changed this. Look again.");
    }
    if (failure instanceof StoreException) {
      String detail = "The database cannot be used just now. Send this again in a moment.";
      return new Refused(Kind.UNAVAILABLE, "store-unavailable", detail).retryAfter(1);
    }
    if (failure instanceof UnavailableException) {
      return busy(String.valueOf(failure.getMessage()));
    }
    LOG.error("Unexpected failure", failure);
    return new Refused(Kind.INTERNAL, "internal", "The server failed. Its log has the cause.");
  }

  /** Adds the place of a reading error, counted from 1. */
  public Refused at(long line, long column) {
    return with("line", line).with("column", column);
  }

  /** Adds a member, which is a number, text or an instant. */
  public Refused with(String name, Object value) {
    members.put(name, value);
    return this;
  }

  public Refused retryAfter(long seconds) {
    retryAfterSeconds = seconds;
    return this;
  }

  public Kind kind() {
    return kind;
  }

  public String code() {
    return code;
  }

  /** What the client is told: the code, the detail and whatever has been added. */
  public Map<String, Object> members() {
    return Collections.unmodifiableMap(members);
  }

  /** Zero if waiting does not help. */
  public long retryAfterSeconds() {
    return retryAfterSeconds;
  }

  /** Whether the same request may well succeed in a moment. */
  public boolean isTemporary() {
    return kind == Kind.UNAVAILABLE;
  }
}
