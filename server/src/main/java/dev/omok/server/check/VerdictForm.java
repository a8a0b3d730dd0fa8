package dev.omok.server.check;

import dev.omok.server.platform.http.Problem;
import io.vertx.ext.web.MIMEHeader;
import io.vertx.ext.web.RoutingContext;

/** The forms that a verdict can take, the usual one first. */
enum VerdictForm {
  JSON("application", "json"),
  TEXT("text", "plain"),
  PICTURE("image", "svg+xml");

  private final String type;
  private final String subtype;

  VerdictForm(String type, String subtype) {
    this.type = type;
    this.subtype = subtype;
  }

  /** The form that the request's Accept header likes best. */
  static VerdictForm wanted(RoutingContext context) {
    String accept = context.request().getHeader("Accept");
    if (accept == null || accept.isBlank() || accept.equals("*/*")) {
      return JSON;
    }
    for (MIMEHeader range : context.parsedHeaders().accept()) {
      for (VerdictForm answer : values()) {
        if (range.weight() > 0
            && fits(range.component(), answer.type)
            && fits(range.subComponent(), answer.subtype)) {
          return answer;
        }
      }
    }
    throw new Problem(
        406, "not-acceptable", "Accept application/json, text/plain or image/svg+xml.");
  }

  private static boolean fits(String pattern, String name) {
    return pattern.equals("*") || pattern.equalsIgnoreCase(name);
  }
}
