package dev.omok.server.play;

import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Texts;
import java.util.Map;

/** A game's terms in a preview, as the site's {@code game/words.js} puts them. */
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
