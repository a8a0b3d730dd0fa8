package dev.omok.server.explorer;

import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Color;
import dev.omok.server.platform.refusal.Refused;
import jakarta.ws.rs.QueryParam;
import org.jspecify.annotations.Nullable;

/** The parameters that narrow games to a player, their colour and a range of dates. */
public record FilterQuery(
    @QueryParam("player") @Nullable String player,
    @QueryParam("color") @Nullable Color color,
    @QueryParam("from") @Nullable String from,
    @QueryParam("to") @Nullable String to) {

  String name() {
    return requireNonNullElse(player, "").strip();
  }

  /**
   * @param known the player as the source knows them, or an empty text for anybody
   */
  GameFilter filter(String known) {
    if (color != null && known.isEmpty()) {
      throw Refused.invalid("\"color\" is that of a player, so it needs \"player\".");
    }
    return new GameFilter(known, color, date("from", from), date("to", to));
  }

  private static String date(String field, @Nullable String given) {
    String text = requireNonNullElse(given, "").strip();
    if (!text.matches("(\\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\\d|3[01]))?)?)?")) {
      throw Refused.wrong(field, "a year, a month or a day, such as 2024, 2024-05 or 2024-05-31");
    }
    return text;
  }
}
