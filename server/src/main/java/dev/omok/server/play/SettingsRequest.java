package dev.omok.server.play;

import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Duration;
import java.util.Optional;

/** The fields with which a request names a kind of game. */
@RegisterForReflection
public interface SettingsRequest {
  /** Smaller boards play so differently that one rating could not cover them. */
  int MIN_RATED_SIZE = 15;

  /** How long a listing, a link, a challenge or a search for a slow game waits. */
  Duration SLOW_OFFER_WAITS = Duration.ofDays(7);

  public Optional<Rule> rule();

  public Optional<Integer> size();

  public Optional<Opening> opening();

  public Optional<ClockJson> clock();

  public Optional<Boolean> rated();

  /** Left empty, only renju's own openings allow passes. A request without the field has none. */
  default Optional<Boolean> passes() {
    return Optional.of(false);
  }

  public default Terms terms() {
    Settings settings = settings();
    boolean rated = rated().orElse(false);
    if (rated && (clock().isEmpty() || settings.size() < MIN_RATED_SIZE)) {
      throw Refused.invalid(
          "A rated game needs a \"clock\", and a \"size\" of " + MIN_RATED_SIZE + " or more.");
    }
    return new Terms(rated).withPasses(passes().orElse(settings.opening().isForRenju()));
  }

  /** With the defaults filled in. */
  public default Settings settings() {
    Opening opening = opening().orElse(Opening.FREE);
    Rule rule = rule().orElse(opening.isForRenju() ? Rule.RENJU : Rule.STANDARD);
    TimeControl clock = clock().map(ClockJson::control).orElse(TimeControl.NONE);
    try {
      return new Settings(rule, size().orElse(rule.defaultSize()), opening, clock);
    } catch (IllegalArgumentException unfit) {
      throw Refused.invalid(String.valueOf(unfit.getMessage()));
    }
  }
}
