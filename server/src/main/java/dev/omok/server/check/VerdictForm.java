package dev.omok.server.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.JudgeText;
import dev.omok.json.CoreJson;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import io.vertx.ext.web.MIMEHeader;
import org.jboss.resteasy.reactive.RestResponse;

/** The forms that a verdict can take, the usual one first. */
enum VerdictForm {
  JSON("application", "json", ""),
  TEXT("text", "plain", ";charset=UTF-8"),
  PICTURE("image", "svg+xml", ";charset=UTF-8");

  private final String type;
  private final String subtype;
  private final String contentType;

  VerdictForm(String type, String subtype, String charset) {
    this.type = type;
    this.subtype = subtype;
    this.contentType = type + "/" + subtype + charset;
  }

  /** The form that the request's Accept header likes best. */
  static VerdictForm wanted(Exchange exchange) {
    String accept = exchange.request().getHeader("Accept");
    if (accept == null || accept.isBlank() || accept.equals("*/*")) {
      return JSON;
    }
    for (MIMEHeader range : exchange.acceptedTypes()) {
      for (VerdictForm form : values()) {
        if (range.weight() > 0
            && fits(range.component(), form.type)
            && fits(range.subComponent(), form.subtype)) {
          return form;
        }
      }
    }
    throw new Refused(
        Refused.Kind.UNACCEPTABLE,
        "not-acceptable",
        "Accept application/json, text/plain or image/svg+xml.");
  }

  RestResponse<byte[]> answer(Entry.Position position) {
    return answer(
        switch (this) {
          case JSON ->
              Json.bytes((Json.Members) json -> CoreJson.verdictFields(json, position.judge()));
          case TEXT -> JudgeText.of(position.judge()).getBytes(UTF_8);
          case PICTURE -> Format.SVG.write(position).getBytes(UTF_8);
        });
  }

  RestResponse<byte[]> answer(byte[] body) {
    return RestResponse.ResponseBuilder.ok(body).type(contentType).build();
  }

  private static boolean fits(String pattern, String name) {
    return pattern.equals("*") || pattern.equalsIgnoreCase(name);
  }
}
