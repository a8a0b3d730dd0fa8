package dev.omok.server.lobby;

import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.play.SettingsRequest;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a search stands.
 *
 * @param settings null once the search has ended
 */
@RegisterForReflection
record SearchJson(
    String status, @Nullable String gameId, @Nullable String id, @Nullable Wanted settings) {
  static final SearchJson NONE = new SearchJson("none", null, null, null);

  record Wanted(
      Rule rule, int size, Opening opening, SettingsRequest.@Nullable Clock clock, boolean rated) {
    static Wanted by(Seek seek) {
      Settings settings = seek.settings();
      TimeControl time = settings.clock();
      return new Wanted(
          settings.rule(),
          settings.size(),
          settings.opening(),
          time == null
              ? null
              : new SettingsRequest.Clock(
                  time.initialSeconds(), Optional.of(time.incrementSeconds())),
          seek.rated());
    }
  }

  static SearchJson of(Seek seek) {
    return new SearchJson(
        seek.isWaiting() ? "waiting" : "matched", seek.gameId(), seek.id(), Wanted.by(seek));
  }

  static SearchJson of(Optional<Seek> seek) {
    return seek.map(SearchJson::of).orElse(NONE);
  }

  static SearchJson of(String id, SeekStore.Ended ended) {
    return new SearchJson(ended.gameId() == null ? "none" : "matched", ended.gameId(), id, null);
  }
}
