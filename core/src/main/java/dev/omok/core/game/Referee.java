package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Decision.Accepted;
import dev.omok.core.game.Result.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Decides one action by a seated player. */
record Referee(GameState game, Color seat, long now) {
  /** Offers and mutes could go on for ever; this bounds what a game can make the server store. */
  static final int MAX_VERSION_FOR_TALK = 5000;

  static Decision decide(GameState game, String player, Action action, long now) {
    Optional<Color> seat = game.seats.colorOf(player);
    if (seat.isEmpty()) {
      return action instanceof Action.Join
          ? join(game, player, now)
          : Refusal.NOT_A_PLAYER.refused();
    }
    Referee referee = new Referee(game, seat.get(), now);
    return referee.withArrival(
        action instanceof Action.Join ? new Accepted(List.of()) : referee.decide(action));
  }

  /** Where staying away forfeits, whatever a player does first shows that they have come. */
  private Decision withArrival(Decision decision) {
    String player = game.player(seat);
    if (!(decision instanceof Accepted accepted)
        || !game.awaits(player)
        || Deadlines.due(game, now, Deadlines.MAX_LAG_CREDIT_MS).isPresent()
        || accepted.events().stream().anyMatch(Event.Ended.class::isInstance)) {
      return decision;
    }
    List<Event> events = new ArrayList<>(accepted.events());
    events.add(new Event.Arrived(now, player));
    return new Accepted(events);
  }

  private static Decision join(GameState game, String player, long now) {
    if (game.seats.full()) {
      return Refusal.GAME_FULL.refused();
    }
    if (game.status() == Status.OVER) {
      return Refusal.GAME_OVER.refused("This challenge was withdrawn or declined, or has expired.");
    }
    return Deadlines.due(game, now, 0)
        .<Decision>map(Decision.TooLate::new)
        .orElseGet(
            () -> new Accepted(new Event.Joined(now, game.created.seat().opponent(), player)));
  }

  private Decision decide(Action action) {
    Optional<Stone> repeated = alreadyPlaced(action);
    if (repeated.isPresent()) {
      return new Decision.Repeated(repeated.get());
    }
    if (action instanceof Action.Pass pass
        && game.progress.isPass(pass.ply())
        && Stone.colorOf(pass.ply()) == seat) {
      return new Accepted(List.of());
    }
    Optional<Event.Ended> ending = Deadlines.due(game, now, graceFor(action));
    if (ending.isPresent()) {
      return new Decision.TooLate(ending.get());
    }
    if (action instanceof Action.Mute mute) {
      return mute(mute.muted());
    }
    if (action instanceof Action.Offer offer) {
      return new Negotiation(this).offer(offer.proposal());
    }
    if (action instanceof Action.Accept accept) {
      return new Negotiation(this).accept(accept.proposal());
    }
    if (action instanceof Action.Decline decline) {
      return new Negotiation(this).decline(decline.proposal());
    }
    if (action instanceof Action.Abort && game.status() != Status.OVER) {
      return abort();
    }
    return unlessPlaying().orElseGet(() -> play(action));
  }

  private Decision play(Action action) {
    if (action instanceof Action.Move move) {
      return new Placement(this).decide(move);
    }
    if (action instanceof Action.Choose choose) {
      return choose(choose.choice());
    }
    if (action instanceof Action.Pass pass) {
      return new Placement(this).decide(pass);
    }
    if (action instanceof Action.Declare declare) {
      return new FifthMoves(this).declare(declare.count());
    }
    if (action instanceof Action.OfferFifths offer) {
      return new FifthMoves(this).offer(offer.points());
    }
    if (action instanceof Action.Pick pick) {
      return new FifthMoves(this).pick(pick.point());
    }
    if (action instanceof Action.Claim claim) {
      return claim(claim.goneSince());
    }
    if (action instanceof Action.TakeDaysOff off) {
      return takeDaysOff(off.until());
    }
    if (action instanceof Action.Resign) {
      return end(seat.opponent(), Reason.RESIGNATION);
    }
    throw new IllegalStateException("Nothing decides " + action);
  }

  private Optional<Stone> alreadyPlaced(Action action) {
    if (action instanceof Action.Move move) {
      return placed(move.ply(), move.point());
    }
    return action instanceof Action.Pick pick && game.settings().opening().isForRenju()
        ? placed(FifthMoves.PLY, pick.point())
        : Optional.empty();
  }

  private Optional<Stone> placed(int ply, Point point) {
    return game.progress
        .stoneOf(ply)
        .filter(stone -> stone.point().equals(point) && stone.player().equals(game.player(seat)));
  }

  /** The player on move has only their own lag; nobody else may hurry the flag. */
  private long graceFor(Action action) {
    if (!isOnMove()) {
      return Deadlines.MAX_LAG_CREDIT_MS;
    }
    if (action instanceof Action.Move move) {
      return Deadlines.credit(move.lagMs());
    }
    if (action instanceof Action.Pass pass) {
      return Deadlines.credit(pass.lagMs());
    }
    boolean takesStep =
        action instanceof Action.Choose
            || action instanceof Action.Declare
            || action instanceof Action.OfferFifths
            || action instanceof Action.Pick;
    return takesStep ? 0 : Deadlines.MAX_LAG_CREDIT_MS;
  }

  private Decision abort() {
    if (game.bothHaveMoved()) {
      return Refusal.TOO_LATE_TO_ABORT.refused();
    }
    return game.created.terms().forfeits()
        ? Refusal.NOT_ALLOWED.refused("This game cannot be aborted. Play it or resign.")
        : end(null, Reason.ABORTED);
  }

  private Decision choose(Choice choice) {
    if (!(game.progress.step() instanceof Step.Choose step && step.choices().contains(choice))) {
      return Refusal.NO_CHOICE.refused();
    }
    return isOnMove()
        ? new Accepted(new Event.Chose(now, seat, choice))
        : Refusal.NOT_YOUR_TURN.refused();
  }

  private Decision takeDaysOff(long until) {
    if (!game.settings().isSlow()) {
      return Refusal.NOT_ALLOWED.refused("Only a game with days for a move has days off.");
    }
    long next = Math.max(now, until);
    return next == Math.max(now, game.seats.get(seat).orElseThrow().offUntil())
        ? new Accepted(List.of())
        : new Accepted(new Event.TookDaysOff(now, seat, next));
  }

  private Decision claim(OptionalLong goneSince) {
    if (game.settings().isSlow()) {
      return Refusal.CANNOT_CLAIM.refused("A game with days for a move ends only at its deadline.");
    }
    if (!game.isUnderWay()) {
      return Refusal.TOO_EARLY.refused();
    }
    boolean gone =
        !isOnMove()
            && goneSince.isPresent()
            && now >= Deadlines.claimableAt(game, goneSince.getAsLong()).orElseThrow();
    return gone ? end(seat, Reason.ABANDONED) : Refusal.CANNOT_CLAIM.refused();
  }

  private Decision mute(boolean muted) {
    if (game.seats.get(seat).orElseThrow().muted() == muted) {
      return new Accepted(List.of());
    }
    return talk(new Event.Muted(now, seat, muted));
  }

  boolean isOnMove() {
    return game.progress.turn() == seat;
  }

  Optional<Decision> unlessPlaying() {
    return switch (game.status()) {
      case WAITING -> Optional.of(Refusal.NOT_STARTED.refused());
      case PLAYING -> Optional.empty();
      case OVER -> Optional.of(Refusal.GAME_OVER.refused());
    };
  }

  Decision talk(Event event) {
    return game.version < MAX_VERSION_FOR_TALK
        ? new Accepted(event)
        : Refusal.TOO_MANY_ACTIONS.refused();
  }

  Decision end(@Nullable Color winner, Reason reason) {
    return new Accepted(new Event.Ended(now, new Result(winner, reason)));
  }
}
