package dev.omok.core.game;

import static dev.omok.core.board.Boards.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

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
    return new Table(
        Game.between(OPENER, GUEST, new Settings(rule, size, opening, clock), Terms.CASUAL, 0));
  }

  static Table untimed(Opening opening) {
    return of(opening.isForRenju() ? Rule.RENJU : Rule.STANDARD, 15, opening, TimeControl.NONE);
  }

  static Table on(Terms terms, Opening opening, TimeControl clock) {
    return new Table(
        Game.between(OPENER, GUEST, new Settings(Rule.RENJU, 15, opening, clock), terms, 0));
  }

  static Table timed(int initialSeconds, int incrementSeconds) {
    return of(
        Rule.STANDARD, 15, Opening.FREE, new TimeControl.Fischer(initialSeconds, incrementSeconds));
  }

  static Table slow(int days) {
    return of(Rule.STANDARD, 15, Opening.FREE, new TimeControl.Days(days));
  }

  static Table waiting(long expiresAt) {
    Settings settings = new Settings(Rule.STANDARD, 15, Opening.FREE, TimeControl.NONE);
    return new Table(
        List.of(new Event.Created(0, settings, Color.BLACK, OPENER, expiresAt, Terms.CASUAL)));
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

  /** Has whoever is on move do this. */
  Table next(Action action) {
    return does(onMove(), action);
  }

  Table choose(Choice choice) {
    return next(new Action.Choose(choice));
  }

  Table pass() {
    return next(new Action.Pass(game.nextPly(), Integer.MAX_VALUE, 0));
  }

  static Action.OfferFifths fifths(String points) {
    return new Action.OfferFifths(
        Arrays.stream(points.split(" ")).map(text -> point(text, 15)).toList());
  }

  /** Soosyrv-8 up to White's fourth stone, with no swap. */
  static Table soosyrv(String three, String fourth) {
    return untimed(Opening.SOOSYRV_8).play(three).choose(Choice.STAY).play(fourth);
  }

  /** An action of the kind that the step asks for, which its points may still have refused. */
  Action anyStep(Random random) {
    Step step = game.step().orElseThrow();
    if (step instanceof Step.Choose choose) {
      return new Action.Choose(choose.choices().get(random.nextInt(choose.choices().size())));
    }
    if (step instanceof Step.Declare declare) {
      return new Action.Declare(random.nextInt(declare.most() + 2));
    }
    if (step instanceof Step.OfferFifths offer) {
      return new Action.OfferFifths(
          Stream.generate(() -> anyPoint(random)).limit(offer.count()).toList());
    }
    if (step instanceof Step.Pick pick) {
      return new Action.Pick(pick.points().get(random.nextInt(pick.points().size())));
    }
    return new Action.Move(
        game.nextPly(),
        Stream.generate(() -> anyPoint(random))
            .filter(((Step.Place) step)::allows)
            .findFirst()
            .orElseThrow(),
        Integer.MAX_VALUE,
        0);
  }

  Point anyPoint(Random random) {
    int size = game.settings().size();
    return new Point(random.nextInt(size) + 1, random.nextInt(size) + 1);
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
