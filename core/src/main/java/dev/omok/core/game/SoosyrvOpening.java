package dev.omok.core.game;

import dev.omok.core.board.Color;
import java.util.OptionalInt;

/**
 * The opener places one of the 26 openings, and the other player may swap. White places the fourth
 * stone and declares a number, and the other may swap again. Black then offers that many fifth
 * moves, of which White picks one.
 */
final class SoosyrvOpening implements OpeningRule {
  private static final int FIRST_STONES = 3;
  private static final int MOST_OFFERS = 8;

  @Override
  public Step next(Progress progress) {
    int stones = progress.stones().size();
    Color stone = progress.nextStone();
    if (stones < FIRST_STONES) {
      return new Step.Place(Phase.PLACE_THREE, Color.BLACK, stone, progress.nextSquare());
    }
    if (stones == FIRST_STONES) {
      return progress.choices().isEmpty()
          ? Step.Choose.swap(Color.WHITE, stone)
          : new Step.Place(Phase.PLACE_FOURTH, Color.WHITE, stone, null);
    }
    return stones == FIRST_STONES + 1 ? beforeFifth(progress) : Step.Place.own(stone, null);
  }

  private static Step beforeFifth(Progress progress) {
    OptionalInt declared = progress.declared();
    if (declared.isEmpty()) {
      return new Step.Declare(Phase.DECLARE, Color.WHITE, Color.BLACK, MOST_OFFERS);
    }
    return progress.choices().size() == 1
        ? Step.Choose.swap(Color.BLACK, Color.BLACK)
        : progress.offerOrPick(declared.getAsInt());
  }

  @Override
  public boolean isForRenju() {
    return true;
  }
}
