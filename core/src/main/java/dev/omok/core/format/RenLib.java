package dev.omok.core.format;

import dev.omok.core.board.Point;
import org.jspecify.annotations.Nullable;

/**
 * The layout of RenLib's .lib: a header, and then the nodes in pre-order, each a point and flags,
 * perhaps followed by a comment and a label.
 */
final class RenLib {
  static final int SIZE = 15;

  /** The name, version 3.4, and ten spare bytes. Each character stands for a byte. */
  static final String HEADER = "\u00FFRenLib\u00FF\3\4" + "\u00FF".repeat(10);

  /** Twice what a board holds, and so few that a fork at every move can be nested in SGF. */
  static final int MAX_DEPTH = 500;

  // A node's flags. Those above the first byte are in two more bytes, if it is extended.
  static final int EXTENDED = 0x01;
  static final int NOT_A_MOVE = 0x02;
  static final int START = 0x04;
  static final int COMMENT = 0x08;
  static final int MARKED = 0x10;
  static final int OLD_COMMENT = 0x20;
  static final int NO_CHILD = 0x40;
  static final int SIBLING = 0x80;
  static final int LABEL = 0x100;

  /** Parts a comment's title from its body. */
  static final char END_OF_TITLE = '\b';

  /** The SGF property that stands for {@link #START}: a hotspot. */
  static final String START_PROPERTY = "HO";

  private RenLib() {}

  /** The row from 0 in the high four bits, and the column from 1 in the low. A pass is 0. */
  static int code(@Nullable Point point) {
    return point == null ? 0 : ((point.row() - 1) << 4) | point.col();
  }

  static @Nullable Point point(int code) {
    return code == 0 ? null : new Point((code >> 4) + 1, code & 0xF);
  }

  static boolean isOnBoard(Point point) {
    return Math.min(point.row(), point.col()) >= 1 && Math.max(point.row(), point.col()) <= SIZE;
  }
}
