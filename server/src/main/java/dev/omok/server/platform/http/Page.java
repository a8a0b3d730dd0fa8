package dev.omok.server.platform.http;

import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The part of a list that a request's {@code page} asks for, from 1. */
public record Page(int number) {
  private static final int SIZE = 20;
  private static final Pattern NUMBER = Pattern.compile("[1-9][0-9]{0,5}");

  public static Page of(RoutingContext request) {
    String text = request.request().getParam("page", "1");
    if (!NUMBER.matcher(text).matches()) {
      throw JsonBody.wrong("page", "a whole number from 1 to 999999");
    }
    return new Page(Integer.parseInt(text));
  }

  /** One more than a page shows whether there is another. */
  public int limit() {
    return SIZE + 1;
  }

  public int offset() {
    return (number - 1) * SIZE;
  }

  /** The answer, with the items that were read under this name. */
  public Response answer(String name, List<?> items) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put(name, items.stream().limit(SIZE).toList());
    members.put("page", number);
    members.put("more", items.size() > SIZE);
    return Json.response(200, members).build();
  }
}
