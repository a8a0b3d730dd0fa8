package dev.omok.server.picture;

import dev.omok.server.picture.Canvas.Area;

/**
 * Where a board lies in its picture, in pixels.
 *
 * @param cell the distance between two lines
 */
record Layout(Area picture, Area wood, int rows, int cols, int cell) {
  /** The wood beyond the outer lines, in cells, as on the site. */
  private static final double MARGIN = 1.2;

  private static final int LONGEST_SIDE = 800;

  /** A larger stone would only make a small board's GIF heavy. */
  private static final int LARGEST_CELL = 48;

  private static final Area CARD = new Area(0, 0, 1200, 630);

  /** What is left of a card's height once it is cropped to 2:1. */
  private static final int SIDE_ON_A_CARD = 600;

  static Layout of(int rows, int cols, Shape shape) {
    double cells = Math.max(rows, cols) - 1 + 2 * MARGIN;
    int cell =
        (int)
            (shape == Shape.CARD
                ? SIDE_ON_A_CARD / cells
                : Math.min(LONGEST_SIDE / cells, LARGEST_CELL));
    int width = (cols - 1) * cell + 2 * margin(cell);
    int height = (rows - 1) * cell + 2 * margin(cell);
    Area picture = shape == Shape.CARD ? CARD : new Area(0, 0, width, height);
    int left = (picture.width() - width) / 2;
    int top = (picture.height() - height) / 2;
    return new Layout(picture, new Area(left, top, left + width, top + height), rows, cols, cell);
  }

  int x(int col) {
    return wood.left() + margin(cell) + (col - 1) * cell;
  }

  int y(int row) {
    return wood.top() + margin(cell) + (row - 1) * cell;
  }

  private static int margin(int cell) {
    return (int) (MARGIN * cell);
  }
}
