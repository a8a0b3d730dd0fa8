package dev.omok.core.board;

/** Boards drawn in tests. */
public final class Boards {
  private Boards() {}

  /** A board from rows of {@code X} (black), {@code O} (white) and anything else (free). */
  public static Board board(String picture) {
    return Board.of(
        picture
            .lines()
            .map(row -> row.replace(" ", "").chars().map(c -> "XO".indexOf(c) + 1).toArray())
            .toArray(int[][]::new));
  }

  /** The point that players call, say, "h8" on a board of this size. */
  public static Point point(String text, int size) {
    return new Point(size + 1 - Integer.parseInt(text.substring(1)), text.charAt(0) - 'a' + 1);
  }
}
