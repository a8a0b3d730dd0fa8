package dev.omok.core.engine;

import dev.omok.core.board.Named;

/**
 * Who plays a game, which decides what a lead is worth. Strong programs come back from a position
 * that people seldom save.
 */
public enum Players implements Named {
  PEOPLE,
  PROGRAMS
}
