package dev.omok.core.game;

import dev.omok.core.board.Named;

/** Why a game does not allow an action. */
public enum Refusal implements Named {
  NOT_A_PLAYER("You have no seat in this game."),
  NOT_STARTED("The game starts when the other seat is taken."),
  GAME_OVER("The game is over."),
  GAME_NOT_OVER("The game is not over yet."),
  GAME_FULL("Both seats are taken, but you can watch."),
  NOT_YOUR_TURN("It is your opponent's turn."),
  STALE_PLY("The move was meant for another position."),
  OFF_BOARD("That point is off the board."),
  OCCUPIED("That point already has a stone."),
  FORBIDDEN("The rule forbids that point."),
  OUTSIDE_ZONE("The opening does not allow that point."),
  CHOICE_NEEDED("Choose a colour before any more stones are placed."),
  NO_CHOICE("That choice is not open now."),
  TOO_LATE_TO_ABORT("Both sides have moved. Resign or offer a draw instead."),
  TOO_EARLY("Not before each side has moved. Abort the game instead."),
  ALREADY_OFFERED("That has been offered already."),
  NO_OFFER("There is no such offer."),
  NOTHING_TO_TAKE_BACK("You have no stone that can be taken back."),
  CANNOT_CLAIM("Your opponent must be on move and gone for long enough."),
  BAD_CHAT("A chat message has 1 to " + Chat.MAX_LENGTH + " characters."),
  TOO_MANY_ACTIONS("This game takes no more offers or mutes."),
  NOT_ALLOWED("This game's terms do not allow that."),
  BAD_COUNT("That is not the number of fifth moves that the opening asks for."),
  SYMMETRIC("Two of the fifth moves give the same position."),
  NOT_OFFERED("That point is not one of the fifth moves on offer."),
  CANNOT_PASS("Nobody passes this early in the game.");

  private final String detail;

  Refusal(String detail) {
    this.detail = detail;
  }

  /** This refusal with its usual sentence. */
  public Decision.Refused refused() {
    return refused(detail);
  }

  Decision.Refused refused(String why) {
    return new Decision.Refused(this, why, null);
  }
}
