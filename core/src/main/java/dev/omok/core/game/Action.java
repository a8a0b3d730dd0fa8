package dev.omok.core.game;

import dev.omok.core.board.Point;
import java.util.List;
import java.util.OptionalLong;

/** What a player asks of a game. */
public sealed interface Action {
  /** Take the free seat. */
  record Join() implements Action {}

  /**
   * Place a stone.
   *
   * @param ply the move's number, from 1, which makes it safe to send twice
   * @param seenVersion the last version that the player saw; a takeback since then voids the move
   * @param lagMs the player's measured network delay
   */
  record Move(int ply, Point point, int seenVersion, long lagMs) implements Action {}

  /** Make one of the choices that the opening offers. */
  record Choose(Choice choice) implements Action {}

  /** Say how many fifth moves Black must offer. */
  record Declare(int count) implements Action {}

  /** Offer the points among which White picks the fifth stone. */
  record OfferFifths(List<Point> points) implements Action {
    public OfferFifths {
      points = List.copyOf(points);
    }
  }

  /** Pick one of the fifth moves on offer, which puts Black's stone there. */
  record Pick(Point point) implements Action {}

  /** Give up a turn. The members are those of a {@link Move}. */
  record Pass(int ply, int seenVersion, long lagMs) implements Action {}

  record Resign() implements Action {}

  /** End the game with no result, before each side has moved. */
  record Abort() implements Action {}

  record Offer(Proposal proposal) implements Action {}

  record Accept(Proposal proposal) implements Action {}

  /** Decline the opponent's offer, or withdraw one's own. */
  record Decline(Proposal proposal) implements Action {}

  /**
   * Win against an opponent who has left.
   *
   * @param goneSince when the server last saw the opponent; empty while they are connected
   */
  record Claim(OptionalLong goneSince) implements Action {}

  /** Stop, or start again, hearing the opponent's chat. */
  record Mute(boolean muted) implements Action {}

  /**
   * Stop one's own clock in a slow game. The caller keeps count of a player's days off.
   *
   * @param until a time that has passed starts the clock again
   */
  record TakeDaysOff(long until) implements Action {}
}
