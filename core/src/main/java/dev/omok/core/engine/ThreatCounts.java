package dev.omok.core.engine;

import dev.omok.core.board.Board;
import java.util.Arrays;

/**
 * Running totals over one side's crosses at the free points: how many there are of each threat, and
 * where the fours are. Each move gets a copy, so taking it back costs nothing.
 */
final class ThreatCounts {
  private static final int FOUR_ROWS = Threat.COUNT;
  private static final int FOURS_KEY = FOUR_ROWS + Board.MAX_SIZE;
  private static final int FRAME = FOURS_KEY + 1;

  private final int[] frames = new int[FRAME * (SearchBoard.MAX_STONES + 1)];
  private CrossTable table;
  private int top;

  ThreatCounts(CrossTable table) {
    this.table = table;
  }

  void clear(CrossTable table) {
    this.table = table;
    top = 0;
    Arrays.fill(frames, 0, FRAME, 0);
  }

  CrossTable table() {
    return table;
  }

  void push() {
    System.arraycopy(frames, top, frames, top + FRAME, FRAME);
    top += FRAME;
  }

  void pop() {
    top -= FRAME;
  }

  /** Notes that a cell's cross has changed. A cell that is not free has the cross 0. */
  void change(int cell, int before, int after) {
    int was = table.threat(before);
    int is = table.threat(after);
    if (was != is) {
      frames[top + was]--;
      frames[top + is]++;
      if ((was >= Threat.FOUR) != (is >= Threat.FOUR)) {
        frames[top + FOUR_ROWS + Cell.row(cell)] ^= 1 << Cell.col(cell);
        frames[top + FOURS_KEY] ^= (int) Zobrist.ofStone(cell, SearchBoard.BLACK);
      }
    }
  }

  /** How many points make this threat, which must not be {@link Threat#NONE}. */
  int count(int threat) {
    return frames[top + threat];
  }

  boolean has(int threat) {
    return count(threat) > 0;
  }

  boolean canMakeFour() {
    return (count(Threat.FOUR) | count(Threat.FOUR_THREE) | count(Threat.OPEN_FOUR)) != 0;
  }

  /** A hash of the points where a stone makes a four or better. */
  int foursKey() {
    return frames[top + FOURS_KEY];
  }

  /** The columns of a row where a stone makes a four or better. */
  int fours(int row) {
    return frames[top + FOUR_ROWS + row];
  }
}
