package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.game.Decision.Accepted;
import java.util.Optional;

/** Decides offers of a draw, a takeback or a rematch, and the answers to them. */
final class Negotiation {
  private final Referee referee;
  private final GameState game;
  private final Color seat;

  Negotiation(Referee referee) {
    this.referee = referee;
    this.game = referee.game();
    this.seat = referee.seat();
  }

  Decision offer(Proposal proposal) {
    // Two players who ask for the same thing agree. Two takebacks are not the same thing.
    if (proposal != Proposal.TAKEBACK && isOfferedByOpponent(proposal)) {
      return accept(proposal);
    }
    return wrongMoment(proposal)
        .or(() -> cannotOffer(proposal))
        .orElseGet(() -> referee.talk(new Event.Offered(referee.now(), seat, proposal)));
  }

  Decision accept(Proposal proposal) {
    return wrongMoment(proposal)
        .orElseGet(
            () -> isOfferedByOpponent(proposal) ? agree(proposal) : Refusal.NO_OFFER.refused());
  }

  Decision decline(Proposal proposal) {
    return game.offers.by(proposal).isPresent()
        ? new Accepted(new Event.Declined(referee.now(), seat, proposal))
        : Refusal.NO_OFFER.refused();
  }

  private Decision agree(Proposal proposal) {
    return switch (proposal) {
      case DRAW -> referee.end(null, Result.Reason.AGREEMENT);
      case TAKEBACK ->
          new Accepted(
              new Event.TookBack(
                  referee.now(), game.progress.pliesBeforeLast(seat.opponent()).orElseThrow()));
      case REMATCH -> new Accepted(new Event.Rematched(referee.now()));
    };
  }

  private Optional<Decision> wrongMoment(Proposal proposal) {
    if (proposal != Proposal.REMATCH) {
      return referee.unlessPlaying();
    }
    if (game.status() != Status.OVER) {
      return Optional.of(Refusal.GAME_NOT_OVER.refused());
    }
    if (!game.seats.full()) {
      return Optional.of(Refusal.NOT_STARTED.refused("Nobody joined this game."));
    }
    return game.rematched
        ? Optional.of(Refusal.ALREADY_OFFERED.refused("The rematch has begun."))
        : Optional.empty();
  }

  private Optional<Decision> cannotOffer(Proposal proposal) {
    if (!game.created.terms().offers().contains(proposal)) {
      return Optional.of(Refusal.NOT_ALLOWED.refused("This game allows no " + proposal.id() + "."));
    }
    if (proposal == Proposal.TAKEBACK && game.progress.pliesBeforeLast(seat).isEmpty()) {
      return Optional.of(Refusal.NOTHING_TO_TAKE_BACK.refused());
    }
    // No move follows a rematch offer, so one that was withdrawn may be made again.
    boolean nagging =
        proposal != Proposal.REMATCH && game.offers.wasMade(proposal, game.player(seat));
    return nagging || game.offers.by(proposal).isPresent()
        ? Optional.of(Refusal.ALREADY_OFFERED.refused())
        : Optional.empty();
  }

  private boolean isOfferedByOpponent(Proposal proposal) {
    return game.offers.by(proposal).filter(player -> !player.equals(game.player(seat))).isPresent();
  }
}
