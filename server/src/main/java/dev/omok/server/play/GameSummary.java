package dev.omok.server.play;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.player.Player;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game as a list shows it.
 *
 * @param deadline when the player on move in a slow game runs out of time
 */
@RegisterForReflection
public record GameSummary(
    String id,
    Status status,
    Rule rule,
    int size,
    Opening opening,
    boolean rated,
    Optional<ClockJson> clock,
    ByColor<@Nullable PlayerJson> players,
    Optional<Color> turn,
    Optional<Instant> deadline,
    int plies,
    Optional<ResultSummary> result,
    Instant updatedAt) {

  public record ResultSummary(Optional<Color> winner, Result.Reason reason) {}

  /** The one player of a game that is waiting. */
  public Player challenger() {
    return requireNonNull(players.black() == null ? players.white() : players.black()).player();
  }

  public TimeControl timeControl() {
    return clock.map(ClockJson::control).orElse(TimeControl.NONE);
  }

  /** Whether two people are at it with their clocks running, and so can do nothing else. */
  public boolean keepsPeopleBusy() {
    return timeControl() instanceof TimeControl.Fischer
        && Stream.of(players.black(), players.white())
            .allMatch(seat -> seat != null && seat.computer().isEmpty());
  }
}
