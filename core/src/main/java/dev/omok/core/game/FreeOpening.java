package dev.omok.core.game;

/** Black begins, and every stone may go anywhere. */
final class FreeOpening implements OpeningRule {
  @Override
  public Step next(Progress progress) {
    return Step.Place.own(progress.nextStone(), null);
  }

  @Override
  public int firstPass() {
    return 4;
  }
}
