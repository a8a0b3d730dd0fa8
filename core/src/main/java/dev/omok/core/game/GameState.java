package dev.omok.core.game;

import static java.util.stream.Collectors.toSet;

import dev.omok.core.board.Color;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a game's events add up to, and how each event changes it. Only a fresh copy is
 * ever changed, so a {@link Game} is immutable.
 */
final class GameState {
  /** Clocks start, and aborting ends, once each player has finished a turn. */
  private static final int TURNS_TO_START = 2;

  final Event.Created created;
  int version;
  Seats seats;
  Progress progress;
  Offers offers;
  Set<String> arrived = Set.of();
  int turnsFinished;
  boolean turnHasBegun;
  long turnStartedAt;
  int lastTakebackVersion;
  @Nullable Result result;
  boolean rematched;

  GameState(Event.Created created) {
    this.created = created;
    version = 1;
    seats = Seats.EMPTY.with(created.seat(), newSeat(created, created.player()));
    progress = Progress.start(created.settings().opening().rule(), created.settings().size());
    offers = Offers.NONE;
    turnStartedAt = created.at();
  }

  private GameState(GameState other) {
    created = other.created;
    version = other.version;
    seats = other.seats;
    progress = other.progress;
    offers = other.offers;
    arrived = other.arrived;
    turnsFinished = other.turnsFinished;
    turnHasBegun = other.turnHasBegun;
    turnStartedAt = other.turnStartedAt;
    lastTakebackVersion = other.lastTakebackVersion;
    result = other.result;
    rematched = other.rematched;
  }

  Settings settings() {
    return created.settings();
  }

  Status status() {
    if (result != null) {
      return Status.OVER;
    }
    return seats.full() ? Status.PLAYING : Status.WAITING;
  }

  boolean bothHaveMoved() {
    return turnsFinished >= TURNS_TO_START;
  }

  /** Whether the player on move is past the time for a first move, having shown that they play. */
  boolean isUnderWay() {
    return bothHaveMoved() || (turnHasBegun && arrived.contains(player(progress.turn())));
  }

  boolean awaits(String player) {
    return created.terms().forfeits()
        && status() == Status.PLAYING
        && !bothHaveMoved()
        && !arrived.contains(player)
        && seats.colorOf(player).isPresent();
  }

  boolean clockRuns() {
    return status() == Status.PLAYING
        && (settings().isSlow() || (settings().isLive() && isUnderWay()));
  }

  Seat onMove() {
    return seats.get(progress.turn()).orElseThrow();
  }

  /** From when the player on move is charged, which days off can put in the future. */
  long chargedFrom() {
    return Math.max(turnStartedAt, onMove().offUntil());
  }

  String player(Color color) {
    return seats.get(color).orElseThrow().player();
  }

  long elapsed(long now) {
    return Math.max(0, now - chargedFrom());
  }

  GameState after(Event event) {
    GameState next = new GameState(this);
    next.version++;
    next.apply(event);
    return next;
  }

  private void apply(Event event) {
    if (event instanceof Event.Moved moved) {
      move(moved);
    } else if (event instanceof Event.Joined joined) {
      seats = seats.with(joined.seat(), newSeat(created, joined.player()));
      turnStartedAt = joined.at();
    } else if (event instanceof Event.Arrived arrival) {
      arrived = Stream.concat(arrived.stream(), Stream.of(arrival.player())).collect(toSet());
    } else if (event instanceof Event.Chose chose) {
      choose(chose);
    } else if (event instanceof Event.Declared declared) {
      takeStep(
          declared.at(), 0, progress.with(declared.seat(), new Action.Declare(declared.count())));
    } else if (event instanceof Event.OfferedFifths fifths) {
      takeStep(
          fifths.at(), 0, progress.with(fifths.seat(), new Action.OfferFifths(fifths.points())));
    } else if (event instanceof Event.Passed passed) {
      takeStep(passed.at(), passed.lagMs(), progress.withPass());
    } else if (event instanceof Event.Offered offered) {
      offers = offers.with(offered.proposal(), player(offered.seat()));
    } else if (event instanceof Event.Declined declined) {
      offers = offers.without(declined.proposal());
    } else if (event instanceof Event.TookBack tookBack) {
      takeBack(tookBack);
    } else if (event instanceof Event.Muted muted) {
      seats = seats.change(muted.seat(), seat -> seat.mute(muted.muted()));
    } else if (event instanceof Event.TookDaysOff off) {
      charge(off.at(), 0);
      seats = seats.change(off.seat(), seat -> seat.withDaysOff(off.until()));
    } else if (event instanceof Event.Ended ended) {
      charge(ended.at(), 0);
      result = ended.result();
      offers = Offers.NONE;
    } else if (event instanceof Event.Rematched) {
      rematched = true;
      offers = Offers.NONE;
    } else if (event instanceof Event.Created) {
      throw new IllegalArgumentException("A game is created only once");
    } else {
      throw new IllegalStateException("Nothing applies " + event);
    }
  }

  private void move(Event.Moved moved) {
    Stone stone = new Stone(progress.nextPly(), moved.point(), player(progress.turn()), version);
    takeStep(moved.at(), moved.lagMs(), progress.with(stone));
  }

  private void takeStep(long at, long lagMs, Progress next) {
    String actor = player(progress.turn());
    charge(at, lagMs);
    progress = next;
    finishStep(actor);
  }

  private void choose(Event.Chose chose) {
    String chooser = player(chose.seat());
    charge(chose.at(), 0);
    progress = progress.with(chose.seat(), new Action.Choose(chose.choice()));
    if (chose.choice().seatAfter(chose.seat()) != chose.seat()) {
      seats = seats.swapped();
    }
    finishStep(chooser);
  }

  private void takeBack(Event.TookBack tookBack) {
    charge(tookBack.at(), 0);
    progress = progress.firstPlies(tookBack.plies());
    offers = Offers.NONE;
    lastTakebackVersion = version;
    renewDays();
    if (!bothHaveMoved()) {
      turnsFinished = 0;
      turnHasBegun = false;
    }
  }

  private void charge(long at, long lagMs) {
    if (clockRuns()) {
      long spent = Math.max(0, elapsed(at) - lagMs);
      seats = seats.change(progress.turn(), seat -> seat.gain(-spent));
    }
    turnStartedAt = Math.max(turnStartedAt, at);
  }

  /** A turn in an opening can take several steps; it is finished when the other player must act. */
  private void finishStep(String actor) {
    offers = offers.afterMoveBy(actor);
    turnHasBegun = player(progress.turn()).equals(actor);
    if (turnHasBegun) {
      return;
    }
    renewDays();
    if (settings().clock() instanceof TimeControl.Fischer clock && bothHaveMoved()) {
      seats =
          seats.change(
              progress.turn().opponent(),
              seat -> seat.gain(TimeUnit.SECONDS.toMillis(clock.incrementSeconds())));
    }
    turnsFinished++;
  }

  private void renewDays() {
    if (settings().clock() instanceof TimeControl.Days days) {
      for (Color color : Color.values()) {
        seats = seats.change(color, seat -> seat.withRemaining(days.initialMs()));
      }
    }
  }

  private static Seat newSeat(Event.Created created, String player) {
    return new Seat(player, created.settings().clock().initialMs());
  }
}
