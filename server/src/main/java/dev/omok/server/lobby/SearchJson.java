package dev.omok.server.lobby;

import dev.omok.core.board.Named;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.rules.Rule;
import dev.omok.server.play.ClockJson;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a search stands.
 *
 * @param settings null once the search has ended, unless it was missed
 * @param arriveInMs how much longer its game waits for the player to come
 * @param missed whether it ended because the player did not come
 */
record SearchJson(
    SearchStatus status,
    @Nullable String gameId,
    @Nullable String id,
    @Nullable SearchSettings settings,
    Optional<Long> arriveInMs,
    boolean missed) {
  static final SearchJson NONE =
      new SearchJson(SearchStatus.NONE, null, null, null, Optional.empty(), false);

  enum SearchStatus implements Named {
    WAITING,
    MATCHED,
    NONE
  }

  record SearchSettings(
      Rule rule, int size, Opening opening, @Nullable ClockJson clock, boolean rated) {
    static SearchSettings of(Settings settings, boolean rated) {
      ClockJson clock = ClockJson.of(settings.clock()).orElse(null);
      return new SearchSettings(settings.rule(), settings.size(), settings.opening(), clock, rated);
    }
  }

  static SearchJson of(Optional<Search> search) {
    return search.map(found -> of(found, Optional.empty())).orElse(NONE);
  }

  static SearchJson of(Search search, Optional<Long> arriveInMs) {
    boolean ended = search.state() == SearchState.ENDED;
    String gameId = ended && search.arrival() == Arrival.ABSENT ? null : search.gameId();
    SearchStatus unmatched = search.isWaiting() ? SearchStatus.WAITING : SearchStatus.NONE;
    return new SearchJson(
        gameId == null ? unmatched : SearchStatus.MATCHED,
        gameId,
        search.id(),
        ended ? null : SearchSettings.of(search.settings(), search.rated()),
        arriveInMs,
        search.state() == SearchState.MISSED);
  }
}
