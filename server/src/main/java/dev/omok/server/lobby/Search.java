package dev.omok.server.lobby;

import static java.util.Objects.requireNonNull;

import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.server.play.SettingsRequest;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player's search for an opponent, and its game once there is one.
 *
 * @param knownSettings null only if the search was cancelled before its request came
 * @param rating the player's when the search began, or 0 if the game is not to be rated
 * @param seenAt until when its player counts as there, which for a slow game is days ahead
 * @param arrival null once both players have come or the game is called off, and before a match
 * @param dueAt when the player must have come: on the service clock, so an outage makes nobody late
 */
record Search(
    String player,
    String id,
    SearchState state,
    @Nullable Settings knownSettings,
    boolean rated,
    int rating,
    long startedAt,
    long seenAt,
    @Nullable String gameId,
    @Nullable Arrival arrival,
    long dueAt) {
  /** A player who has not been heard of for this long has probably gone, and is passed over. */
  static final Duration FRESH = Duration.ofSeconds(10);

  /** Whoever comes back online later than this would be surprised to be paired. */
  static final Duration LAPSES_AFTER = Duration.ofMinutes(2);

  /** Glicko expects the stronger player to score 70% across this gap. */
  private static final int FIRST_GAP = 150;

  private static final int WIDENING_PER_SECOND = 20;

  /** By now an uneven game is better than none. */
  private static final Duration ANY_GAP_AFTER = Duration.ofMinutes(1);

  /** Somebody who wants the same kind of game: a searcher, or the creator of a listed game. */
  record Candidate(String player, int rating, long since, @Nullable String listedGame) {}

  static Search waiting(
      String player,
      String id,
      Settings settings,
      boolean rated,
      int rating,
      long startedAt,
      long now) {
    long seenAt = settings.isSlow() ? now + SettingsRequest.SLOW_OFFER_WAITS.toMillis() : now;
    return new Search(
        player, id, SearchState.WAITING, settings, rated, rating, startedAt, seenAt, null, null, 0);
  }

  Settings settings() {
    return requireNonNull(knownSettings);
  }

  Terms terms() {
    return new Terms(rated).withPasses(settings().opening().isForRenju());
  }

  boolean isSlow() {
    return settings().isSlow();
  }

  boolean isWaiting() {
    return state == SearchState.WAITING;
  }

  boolean hasLapsed(long now) {
    return isWaiting() && now - seenAt > LAPSES_AFTER.toMillis();
  }

  /** The candidates within the rating gap: the nearest first, then whoever has waited longest. */
  List<Candidate> rank(Stream<Candidate> candidates, long now) {
    return candidates
        .filter(other -> gapTo(other) <= widestGap(now - earlierStart(other)))
        .sorted(Comparator.comparingInt(this::gapTo).thenComparingLong(Candidate::since))
        .toList();
  }

  /** A listing takes whoever comes, so only a search's wait widens the gap. */
  private long earlierStart(Candidate other) {
    return other.listedGame() == null ? Math.min(startedAt, other.since()) : startedAt;
  }

  private int gapTo(Candidate other) {
    return rated ? Math.abs(rating - other.rating()) : 0;
  }

  private static long widestGap(long waitedMs) {
    return waitedMs >= ANY_GAP_AFTER.toMillis()
        ? Long.MAX_VALUE
        : FIRST_GAP + WIDENING_PER_SECOND * Math.max(0, waitedMs) / 1000;
  }
}
