package dev.omok.server.play;

import dev.omok.core.board.Color;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Texts;
import dev.omok.server.player.Player;
import java.util.Map;

/** A game in a preview or a notification, as the site's {@code game/words.js} puts them. */
public final class GameWords {
  private GameWords() {}

  public static String terms(Settings settings, boolean rated, Texts texts) {
    return Preview.facts(
        texts.get("rule." + settings.rule().id()),
        settings.size() + "×" + settings.size(),
        clock(settings, texts),
        settings.opening() == Opening.FREE ? "" : texts.get("opening." + settings.opening().id()),
        rated ? texts.get("rated") : "");
  }

  /** Who won, and why. */
  public static String result(Result result, Texts texts) {
    Color winner = result.winner();
    String reason = reason(result, texts);
    if (winner != null) {
      return texts.get("outcome." + winner.id()) + ": " + reason;
    }
    return switch (result.reason()) {
      case FORFEIT, ABORTED, EXPIRED -> reason;
      default -> texts.get("outcome.draw") + ": " + reason;
    };
  }

  public static String reason(Result result, Texts texts) {
    String key = "reason." + result.reason().id();
    Color winner = result.winner();
    if (winner == null) {
      return texts.get(result.reason() == Result.Reason.FORFEIT ? "reason.nobody-came" : key);
    }
    return texts.get(
        key,
        Map.of(
            "winner", texts.get("color." + winner.id()),
            "loser", texts.get("color." + winner.opponent().id())));
  }

  public static String name(Player player, Texts texts) {
    return Player.computerLevel(player.id())
        .map(level -> texts.get("seat.computer", Map.of("level", level)))
        .orElseGet(() -> texts.name(player.name()));
  }

  /** Minutes plus seconds of increment, as players say it: "10+5". */
  private static String clock(Settings settings, Texts texts) {
    if (settings.clock() instanceof TimeControl.Days slow) {
      return texts.get(
          slow.daysPerMove() > 1 ? "clock.days" : "clock.day", Map.of("days", slow.daysPerMove()));
    }
    if (!(settings.clock() instanceof TimeControl.Fischer clock)) {
      return texts.get("clock.none");
    }
    int seconds = clock.initialSeconds();
    String initial =
        seconds % 30 == 0
            ? seconds / 60 + (seconds % 60 == 0 ? "" : ".5")
            : texts.get("clock.seconds", Map.of("seconds", seconds));
    return initial + "+" + clock.incrementSeconds();
  }
}
