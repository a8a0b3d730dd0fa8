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
 * @param settings null once the search has ended, unless it was missed
 * @param arriveInMs how much longer its game waits for the player to come
 * @param missed whether it ended because the player did not come
 */
@RegisterForReflection
record SearchJson(
    String status,
    @Nullable String gameId,
    @Nullable String id,
    @Nullable Wanted settings,
    Optional<Long> arriveInMs,
    boolean missed) {
  static final SearchJson NONE = new SearchJson("none", null, null, null, Optional.empty(), false);

  record Wanted(
      Rule rule, int size, Opening opening, SettingsRequest.@Nullable Clock clock, boolean rated) {
    static Wanted by(Seek seek) {
      return of(seek.settings(), seek.rated());
    }

    static Wanted of(Settings settings, boolean rated) {
      TimeControl time = settings.clock();
      return new Wanted(
          settings.rule(),
          settings.size(),
          settings.opening(),
          time == null
              ? null
              : new SettingsRequest.Clock(
                  time.initialSeconds(), Optional.of(time.incrementSeconds())),
          rated);
    }
  }

  static SearchJson missed(SeekStore.Missed search) {
    return new SearchJson(
        "none",
        null,
        search.id(),
        Wanted.of(search.settings(), search.rated()),
        Optional.empty(),
        true);
  }

  static SearchJson of(Seek seek) {
    return of(seek, Optional.empty());
  }

  static SearchJson of(Seek seek, Optional<Long> arriveInMs) {
    return new SearchJson(
        seek.isWaiting() ? "waiting" : "matched",
        seek.gameId(),
        seek.id(),
        Wanted.by(seek),
        arriveInMs,
        false);
  }

  static SearchJson of(Optional<Seek> seek) {
    return seek.map(SearchJson::of).orElse(NONE);
  }

  static SearchJson of(String id, SeekStore.Ended ended) {
    return new SearchJson(
        ended.gameId() == null ? "none" : "matched",
        ended.gameId(),
        id,
        null,
        Optional.empty(),
        false);
  }
}
