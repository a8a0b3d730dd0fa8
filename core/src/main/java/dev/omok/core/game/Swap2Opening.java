package dev.omok.core.game;

import dev.omok.core.board.Color;
import java.util.List;

/**
 * The opener places three stones. The other player takes a colour, or places two more stones and
 * lets the opener take one.
 */
final class Swap2Opening implements OpeningRule {
  /** The players' seats until a colour is taken. */
  private static final Color OPENER = Color.BLACK;

  private static final Color RESPONDER = Color.WHITE;

  private static final int FIRST_STONES = 3;
  private static final int ALL_STONES = 5;

  @Override
  public Step next(Progress progress) {
    int stones = progress.stones().size();
    Color stone = progress.nextStone();
    if (progress.choices().isEmpty()) {
      return stones < FIRST_STONES
          ? new Step.Place(Phase.PLACE_THREE, OPENER, stone, null)
          : new Step.Choose(
              Phase.CHOOSE_OR_PLACE,
              RESPONDER,
              stone,
              List.of(Choice.BLACK, Choice.WHITE, Choice.PLACE_TWO));
    }
    if (progress.choices().equals(List.of(Choice.PLACE_TWO))) {
      return stones < ALL_STONES
          ? new Step.Place(Phase.PLACE_TWO, RESPONDER, stone, null)
          : new Step.Choose(Phase.CHOOSE, OPENER, stone, List.of(Choice.BLACK, Choice.WHITE));
    }
    return Step.Place.own(stone, null);
  }
}
