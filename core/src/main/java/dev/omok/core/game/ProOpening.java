package dev.omok.core.game;

/**
 * The first stone goes in the centre, and the third outside a central square.
 *
 * @param bannedSide the side of that square
 */
record ProOpening(int bannedSide) implements OpeningRule {
  @Override
  public Step next(Progress progress) {
    int size = progress.board().rows();
    Zone zone =
        switch (progress.stones().size()) {
          case 0 -> Zone.central(true, 1, size);
          case 2 -> Zone.central(false, bannedSide, size);
          default -> null;
        };
    return Step.Place.own(progress.nextStone(), zone);
  }

  /** A line on each side of the square leaves the third stone somewhere to go. */
  @Override
  public int minSize() {
    return bannedSide + 2;
  }
}
