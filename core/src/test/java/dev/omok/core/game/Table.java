package dev.omok.core.game;

import static dev.omok.core.board.Boards.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game on a clock that the test moves. The opener sits down as Black and the guest as White. */
final class Table {
  static final String OPENER = "opener";
  static final String GUEST = "guest";

  final List<Event> events = new ArrayList<>();
  Game game;
  long now;

  Table(List<Event> first) {
    events.addAll(first);
    game = Game.replay(first);
  }

  static Table of(Rule rule, int size, Opening opening, TimeControl clock) {
    return new Table(Game.between(OPENER, GUEST, new Settings(rule, size, opening, clock), 0));
  }

  static Table untimed(Opening opening) {
    return of(Rule.STANDARD, 15, opening, null);
  }

  static Table timed(int initialSeconds, int incrementSeconds) {
    return of(Rule.STANDARD, 15, Opening.FREE, new TimeControl(initialSeconds, incrementSeconds));
  }

  static Table waiting(long expiresAt) {
    Settings settings = new Settings(Rule.STANDARD, 15, Opening.FREE, null);
    return new Table(List.of(new Event.Created(0, settings, Color.BLACK, OPENER, expiresAt)));
  }

  Decision act(String player, Action action) {
    Decision decision = game.decide(player, action, now);
    if (decision instanceof Decision.Accepted accepted) {
      accepted.events().forEach(this::apply);
    } else if (decision instanceof Decision.TooLate late) {
      apply(late.ending());
    }
    return decision;
  }

  Table does(String player, Action action) {
    assertThat(act(player, action)).isInstanceOf(Decision.Accepted.class);
    return this;
  }

  Refusal refusal(String player, Action action) {
    Decision decision = act(player, action);
    assertThat(decision).isInstanceOf(Decision.Refused.class);
    return ((Decision.Refused) decision).code();
  }

  /** Plays moves such as "h8 i9", each by whoever is on move. */
  Table play(String moves) {
    Arrays.stream(moves.split(" ")).forEach(text -> does(onMove(), move(text)));
    return this;
  }

  Table waits(long ms) {
    now += ms;
    return this;
  }

  Action.Move move(String text) {
    return lagged(text, 0);
  }

  Action.Move lagged(String text, long lagMs) {
    return new Action.Move(
        game.nextPly(), point(text, game.settings().size()), game.version(), lagMs);
  }

  String onMove() {
    return game.turn().flatMap(game::player).orElseThrow();
  }

  long clock(Color seat) {
    return game.remainingMs(seat, now);
  }

  void apply(Event event) {
    events.add(event);
    game = game.after(event);
  }
}
