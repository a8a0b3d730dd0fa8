package dev.omok.server.play;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_ABSENT;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.omok.core.game.TimeControl;
import dev.omok.core.game.TimeControl.Days;
import dev.omok.core.game.TimeControl.Fischer;
import dev.omok.server.platform.refusal.Refused;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.Optional;
import org.hibernate.validator.constraints.Range;

/**
 * A time control in a request or an answer: the seconds of a live game, or the days of a slow one.
 */
@RegisterForReflection
public record ClockJson(
    @JsonInclude(NON_ABSENT)
        Optional<@Range(min = 1, max = Fischer.MAX_INITIAL_SECONDS) Integer> initialSeconds,
    @JsonInclude(NON_ABSENT)
        Optional<@Range(min = 0, max = Fischer.MAX_INCREMENT_SECONDS) Integer> incrementSeconds,
    @JsonInclude(NON_ABSENT) Optional<@Range(min = 1, max = Days.MAX_DAYS) Integer> daysPerMove) {

  /** Empty for a game without a clock. */
  public static Optional<ClockJson> of(TimeControl control) {
    if (control instanceof Fischer live) {
      return Optional.of(
          new ClockJson(
              Optional.of(live.initialSeconds()),
              Optional.of(live.incrementSeconds()),
              Optional.empty()));
    }
    return control instanceof Days slow
        ? Optional.of(
            new ClockJson(Optional.empty(), Optional.empty(), Optional.of(slow.daysPerMove())))
        : Optional.empty();
  }

  public TimeControl control() {
    if (daysPerMove.isEmpty()) {
      return new Fischer(
          initialSeconds.orElseThrow(() -> Refused.missing("clock.initialSeconds")),
          incrementSeconds.orElse(0));
    }
    if (initialSeconds.isPresent() || incrementSeconds.isPresent()) {
      throw Refused.invalid("A \"clock\" has either \"daysPerMove\" or seconds, not both.");
    }
    return new Days(daysPerMove.get());
  }
}
