package dev.omok.core.board;

/** The way a line runs from its start, which is its leftmost stone, or its topmost if vertical. */
public enum Direction implements Named {
  RIGHT(0, 1),
  DOWN(1, 0),
  DOWN_RIGHT(1, 1),
  UP_RIGHT(-1, 1);

  private final int rowStep;
  private final int colStep;

  Direction(int rowStep, int colStep) {
    this.rowStep = rowStep;
    this.colStep = colStep;
  }

  public int rowStep() {
    return rowStep;
  }

  public int colStep() {
    return colStep;
  }
}
