package dev.omok.server.play.api;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.engine.Engine;
import dev.omok.core.game.Event;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.ClockJson;
import dev.omok.server.play.SettingsRequest;
import dev.omok.server.player.Player;
import jakarta.validation.Valid;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.hibernate.validator.constraints.Range;

/** The body of {@code POST /games}. */
public record NewGame(
    Optional<Rule> rule,
    Optional<@Range(min = Settings.MIN_SIZE, max = Board.MAX_SIZE) Integer> size,
    Optional<Seating> color,
    Optional<Opening> opening,
    Optional<@Valid ClockJson> clock,
    Optional<Boolean> listed,
    Optional<@Range(min = 1, max = Engine.MAX_LEVEL) Integer> computer,
    Optional<String> opponent,
    Optional<Boolean> passes,
    Optional<Boolean> rated)
    implements SettingsRequest {

  /** The seat that the challenger wants. */
  enum Seating implements Named {
    BLACK,
    WHITE,
    RANDOM
  }

  @Override
  public Terms terms() {
    if (rated.orElse(false) && computer.isPresent()) {
      throw Refused.invalid("A game against the \"computer\" cannot be \"rated\".");
    }
    if (opponent.isPresent() && (computer.isPresent() || listed.orElse(false))) {
      throw Refused.invalid(
          "A challenge to an \"opponent\" is neither \"listed\" nor against the \"computer\".");
    }
    return SettingsRequest.super.terms();
  }

  /** The game's first events. */
  public List<Event> open(Player challenger, boolean coinToss, long now) {
    Seating wanted = color.orElse(Seating.BLACK);
    Color seat =
        wanted == Seating.BLACK || (wanted == Seating.RANDOM && coinToss)
            ? Color.BLACK
            : Color.WHITE;
    Event created =
        new Event.Created(
            now, settings(), seat, challenger.id(), now + patience().toMillis(), terms());
    return computer
        .map(
            level ->
                List.of(created, new Event.Joined(now, seat.opponent(), Player.computerId(level))))
        .orElse(List.of(created));
  }

  /** How long the game waits for its second player. A friend with a link may take days. */
  private Duration patience() {
    if (settings().isSlow()) {
      return SLOW_OFFER_WAITS;
    }
    if (clock.isEmpty()) {
      return Duration.ofDays(listed.orElse(false) ? 1 : 7);
    }
    return listed.orElse(false) || opponent.isPresent()
        ? Duration.ofMinutes(30)
        : Duration.ofDays(1);
  }
}
