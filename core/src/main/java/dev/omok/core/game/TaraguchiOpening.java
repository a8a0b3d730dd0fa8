package dev.omok.core.game;

import dev.omok.core.board.Color;
import java.util.List;

/**
 * Five stones go into ever larger central squares, and after each the other player may swap. In
 * place of the fifth, Black may offer ten fifth moves anywhere, of which White picks one.
 */
final class TaraguchiOpening implements OpeningRule {
  private static final int STONES = 5;
  private static final int OFFERS = 10;

  @Override
  public Step next(Progress progress) {
    int stones = progress.stones().size();
    List<Choice> choices = progress.choices();
    Color stone = progress.nextStone();
    if (choices.contains(Choice.OFFER_TEN)) {
      return stones < STONES ? progress.offerOrPick(OFFERS) : Step.Place.own(stone, null);
    }
    if (choices.size() < Math.min(stones, STONES)) {
      return stones == STONES - 1
          ? new Step.Choose(
              Phase.SWAP_OR_OFFER,
              stone,
              stone,
              List.of(Choice.SWAP, Choice.STAY, Choice.OFFER_TEN))
          : Step.Choose.swap(stone, stone);
    }
    return stones < STONES
        ? new Step.Place(Phase.PLACE_ONE, stone, stone, progress.nextSquare())
        : Step.Place.own(stone, null);
  }

  @Override
  public boolean isForRenju() {
    return true;
  }
}
