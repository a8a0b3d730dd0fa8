package dev.omok.core.board;

/** A stone's colour. Black moves first. */
public enum Color implements Named {
  BLACK,
  WHITE;

  public Color opponent() {
    return this == BLACK ? WHITE : BLACK;
  }

  /** The colour's number in a grid and in the judge's output: 1 or 2. */
  public int number() {
    return this == BLACK ? 1 : 2;
  }
}
