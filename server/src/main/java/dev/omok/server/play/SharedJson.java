package dev.omok.server.play;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Board;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.http.Fields;
import dev.omok.server.http.Json;
import dev.omok.server.http.Problem;
import dev.omok.server.player.Players;
import dev.omok.server.store.Player;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The fields that a game and the lobby's summary of it have in common. */
public final class SharedJson {
  private SharedJson() {}

  /** Reads {@code rule}, {@code size}, {@code opening} and {@code clock}, with their defaults. */
  public static Settings readSettings(Fields fields) {
    Rule rule = fields.choice("rule", Rule.class).orElse(Rule.STANDARD);
    int size = fields.number("size", Settings.MIN_SIZE, Board.MAX_SIZE).orElse(rule.defaultSize());
    Opening opening = fields.choice("opening", Opening.class).orElse(Opening.FREE);
    TimeControl clock = fields.object("clock").map(SharedJson::readClock).orElse(null);
    try {
      return new Settings(rule, size, opening, clock);
    } catch (IllegalArgumentException tooSmall) {
      throw Problem.badRequest(String.valueOf(tooSmall.getMessage()));
    }
  }

  /** Writes the settings other than the clock. */
  public static void settings(JsonGenerator json, Settings settings) throws IOException {
    Json.idField(json, "rule", settings.rule());
    json.writeNumberField("size", settings.size());
    Json.idField(json, "opening", settings.opening());
  }

  public static Json.Content clock(TimeControl clock) {
    return json -> {
      json.writeNumberField("initialSeconds", clock.initialSeconds());
      json.writeNumberField("incrementSeconds", clock.incrementSeconds());
    };
  }

  public static void players(JsonGenerator json, @Nullable Player black, @Nullable Player white)
      throws IOException {
    json.writeObjectFieldStart("players");
    Json.objectField(json, "black", black == null ? null : seated(black));
    Json.objectField(json, "white", white == null ? null : seated(white));
    json.writeEndObject();
  }

  public static Json.Content result(Result result) {
    return json -> {
      Json.idField(json, "winner", result.winner());
      Json.idField(json, "reason", result.reason());
    };
  }

  private static Json.Content seated(Player player) {
    return json -> {
      Players.fields(player).writeTo(json);
      Json.numberField(json, "computer", Player.computerLevel(player.id()).orElse(null));
    };
  }

  private static TimeControl readClock(Fields clock) {
    clock.only("initialSeconds", "incrementSeconds");
    return new TimeControl(
        clock
            .number("initialSeconds", 1, TimeControl.MAX_INITIAL_SECONDS)
            .orElseThrow(Fields.missing("initialSeconds")),
        clock.number("incrementSeconds", 0, TimeControl.MAX_INCREMENT_SECONDS).orElse(0));
  }
}
