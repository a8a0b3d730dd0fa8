package dev.omok.server.platform.http;

import dev.omok.server.platform.db.Page;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import org.hibernate.validator.constraints.Range;

/** The parameter with which a request asks for a part of a list. */
public record PageQuery(
    @QueryParam("page") @DefaultValue("1") @Range(min = 1, max = 999_999) int number) {
  public Page page() {
    return new Page(number);
  }
}
