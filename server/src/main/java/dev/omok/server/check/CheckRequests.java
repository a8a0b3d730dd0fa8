package dev.omok.server.check;

import dev.omok.core.board.Board;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.http.JsonBody;
import dev.omok.server.platform.http.Problem;
import io.vertx.ext.web.RoutingContext;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the routes that take a file read from a request alike, and how they refuse one. */
public final class CheckRequests {
  private static final Hints MAIN_LINES = Hints.NONE.withMaxTreeNodes(0);

  private CheckRequests() {}

  /** How the query says to read the body. Only main lines are kept, which takes constant memory. */
  public static Hints hints(RoutingContext context) {
    if (context.request().query() == null) {
      return MAIN_LINES;
    }
    return new Hints(
        choice(context, "rule", Rule.class),
        number(context, "size", GameRecord.MIN_SIZE, Board.MAX_SIZE),
        flag(context, "forceRule"),
        charset(context, "charset"),
        choice(context, "black", Hints.Letter.class),
        choice(context, "columns", Hints.Columns.class),
        0);
  }

  static @Nullable Charset charset(RoutingContext context, String name) {
    String value = parameter(context, name);
    try {
      return value == null ? null : Charset.forName(value);
    } catch (IllegalArgumentException unknown) {
      throw Problem.badRequest(
          "\""
              + name
              + "\" must name a charset, such as UTF-8, x-windows-949, GBK, Big5 or Shift_JIS.");
    }
  }

  private static <E extends Enum<E> & Named> @Nullable E choice(
      RoutingContext context, String name, Class<E> type) {
    String value = parameter(context, name);
    return value == null ? null : JsonBody.choice(name, value, type);
  }

  private static boolean flag(RoutingContext context, String name) {
    String value = Objects.requireNonNullElse(parameter(context, name), "false");
    if (!value.matches("true|false")) {
      throw Problem.badRequest("\"" + name + "\" must be true or false.");
    }
    return value.equals("true");
  }

  /** A query parameter. One that is blank, as a form sends it, counts as absent. */
  public static @Nullable String parameter(RoutingContext context, String name) {
    String value = context.request().getParam(name);
    return value == null || value.isBlank() ? null : value.strip();
  }

  public static @Nullable Integer number(RoutingContext context, String name, int min, int max) {
    String text = parameter(context, name);
    if (text == null) {
      return null;
    }
    int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : min - 1;
    if (number < min || number > max) {
      throw Problem.badRequest(
          "\"" + name + "\" must be a whole number from " + min + " to " + max + ".");
    }
    return number;
  }

  /** The result of some reading, or else its error as a problem. */
  public static <T> T reading(Supplier<T> work) {
    try {
      return work.get();
    } catch (FormatException e) {
      throw problem(e);
    }
  }

  static Problem problem(FormatException error) {
    int status = error.code() == Code.OVER_LIMIT ? 413 : 400;
    return new Problem(status, error.code().id(), error.detail()).at(error.line(), error.column());
  }
}
