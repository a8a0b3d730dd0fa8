package dev.omok.core.game;

import dev.omok.core.rules.Forbidden;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's answer to an action. */
public sealed interface Decision {
  /** These events happen, once they are stored. There are none if the action changes nothing. */
  record Accepted(List<Event> events) implements Decision {
    public Accepted {
      events = List.copyOf(events);
    }

    Accepted(Event event) {
      this(List.of(event));
    }
  }

  /** The player has made this very move already. */
  record Repeated(Stone stone) implements Decision {}

  /** Time ran out before the action came. The ending happens instead of it. */
  record TooLate(Event.Ended ending) implements Decision {}

  /**
   * Nothing happens.
   *
   * @param detail a sentence for the player
   * @param foul the banned shape, if the code is {@link Refusal#FORBIDDEN}
   */
  record Refused(Refusal code, String detail, Forbidden.@Nullable Kind foul) implements Decision {}
}
