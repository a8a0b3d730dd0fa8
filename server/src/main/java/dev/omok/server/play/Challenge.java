package dev.omok.server.play;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.engine.Engine;
import dev.omok.core.game.Event;
import dev.omok.core.game.Settings;
import dev.omok.server.http.Fields;
import dev.omok.server.store.Player;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A request for a new game. */
record Challenge(Settings settings, Seating color, boolean listed, Optional<Integer> computer) {
  /** The seat that the challenger wants. */
  enum Seating implements Named {
    BLACK,
    WHITE,
    RANDOM
  }

  static Challenge read(Fields body) {
    body.only("rule", "size", "color", "opening", "clock", "listed", "computer");
    return new Challenge(
        SharedJson.readSettings(body),
        body.choice("color", Seating.class).orElse(Seating.BLACK),
        body.flag("listed").orElse(false),
        body.number("computer", 1, Engine.MAX_LEVEL));
  }

  /** The game's first events. */
  List<Event> open(Player challenger, boolean coinToss, long now) {
    Color seat =
        color == Seating.BLACK || (color == Seating.RANDOM && coinToss) ? Color.BLACK : Color.WHITE;
    Event created =
        new Event.Created(now, settings, seat, challenger.id(), now + patience().toMillis());
    return computer
        .map(
            level ->
                List.of(created, new Event.Joined(now, seat.opponent(), Player.computerId(level))))
        .orElse(List.of(created));
  }

  /** Someone who posts a timed game in the lobby is waiting for it now; a friend may take days. */
  private Duration patience() {
    if (settings.clock() == null) {
      return Duration.ofDays(listed ? 1 : 7);
    }
    return listed ? Duration.ofMinutes(30) : Duration.ofDays(1);
  }
}
