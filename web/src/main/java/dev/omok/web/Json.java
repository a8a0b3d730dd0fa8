package dev.omok.web;

import dev.omok.core.board.Named;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A JSON value. Jackson does not compile for a browser, and no answer holds anyone's text. */
record Json(String text) {
  static final Json NULL = new Json("null");
  static final Json OBJECT = new Json("{}");

  static Json of(long number) {
    return new Json(Long.toString(number));
  }

  static Json of(boolean truth) {
    return new Json(Boolean.toString(truth));
  }

  static Json of(Named constant) {
    return word(constant.id());
  }

  static Json word(String word) {
    return new Json('"' + word + '"');
  }

  /** A number from 0 to 1, to six places. */
  static Json share(double share) {
    return new Json(Math.round(share * 1e6) + "e-6");
  }

  static <T> Json of(Optional<T> value, Function<T, Json> write) {
    return value.map(write).orElse(NULL);
  }

  static <T> Json of(List<T> values, Function<T, Json> write) {
    return new Json(
        "[" + String.join(",", values.stream().map(write).map(Json::text).toList()) + "]");
  }

  /** This object with one more member. */
  Json with(String name, Json value) {
    String members = text.substring(0, text.length() - 1) + (text.length() > 2 ? "," : "");
    return new Json(members + '"' + name + "\":" + value.text + "}");
  }
}
