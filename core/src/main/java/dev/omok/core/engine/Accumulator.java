package dev.omok.core.engine;

import static dev.omok.core.engine.Embedding.WORDS;
import static dev.omok.core.engine.Embedding.evens;
import static dev.omok.core.engine.Embedding.odds;
import static dev.omok.core.engine.Embedding.relu;

import java.util.Arrays;

/**
 * The patterns at each free point, and the sum of all their activations. It catches up with the
 * board only when asked, so the runs of fours that fill most of a search cost it nothing.
 */
final class Accumulator {
  /** Brings a typical sum near to 1, where training is easiest. */
  static final float INPUT_SCALE = 1f / (8 * Embedding.UNIT);

  /** A word's sums are two longs, of its even channels and of its odd ones. */
  private static final int FRAME = 2 * WORDS;

  private static final int MAX_FRAMES = SearchBoard.MAX_STONES + 1;

  private final SearchBoard board;
  private final long[] patterns = new long[Cell.COUNT];

  // Each catching up adds a frame: the sums, the moves that they cover, and its first change.
  private final long[] sums = new long[MAX_FRAMES * FRAME];
  private final int[] plies = new int[MAX_FRAMES];
  private final int[] firstChange = new int[MAX_FRAMES];

  /** From the low bits up: a cell, a direction, and the pattern that was there. */
  private final int[] changes = new int[SearchBoard.MAX_STONES * UndoLog.MAX_CHANGES_PER_MOVE];

  private int frames;
  private int changeCount;

  Accumulator(SearchBoard board) {
    this.board = board;
  }

  /** Brings the patterns and the sums up to the board's position. */
  void catchUp(Embedding embedding) {
    forgetAfter(board.takeLowestPly());
    if (frames == 0) {
      readAfresh(embedding);
    } else if (plies[frames - 1] < board.ply()) {
      int missed = board.ply() - plies[frames - 1];
      System.arraycopy(sums, (frames - 1) * FRAME, sums, frames * FRAME, FRAME);
      push();
      for (int age = 0; age < missed; age++) {
        int stone = board.recent(age);
        add(embedding, patterns[stone], -1);
        for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
          refreshLine(embedding, stone, direction);
        }
      }
    }
  }

  /** {@link PatternTable#numbersAt} a free cell. */
  long patterns(int cell) {
    return patterns[cell];
  }

  /** Copies the sums to a head's inputs, the mover's first. */
  void copyTo(float[] inputs) {
    for (int word = 0; word < WORDS; word++) {
      int at = (frames - 1) * FRAME + 2 * Embedding.moverFirst(word, board.turn());
      long evens = sums[at];
      long odds = sums[at + 1];
      for (int lane = 0; lane < Long.BYTES / 2; lane++) {
        inputs[word * Long.BYTES + 2 * lane] = (char) (evens >>> (lane * Short.SIZE)) * INPUT_SCALE;
        inputs[word * Long.BYTES + 2 * lane + 1] =
            (char) (odds >>> (lane * Short.SIZE)) * INPUT_SCALE;
      }
    }
  }

  private void forgetAfter(int ply) {
    while (frames > 0 && plies[frames - 1] > ply) {
      int first = firstChange[--frames];
      for (int i = changeCount - 1; i >= first; i--) {
        int change = changes[i];
        set(change & (Cell.COUNT - 1), (change >>> Cell.BITS) & 3, change >>> Short.SIZE);
      }
      changeCount = first;
    }
  }

  private void push() {
    plies[frames] = board.ply();
    firstChange[frames++] = changeCount;
  }

  private void readAfresh(Embedding embedding) {
    Arrays.fill(sums, 0, FRAME, 0);
    push();
    for (int cell = board.nextFree(-1); cell != Cell.NONE; cell = board.nextFree(cell)) {
      patterns[cell] = embedding.patterns().numbersAt(board.bitboards(), cell);
      add(embedding, patterns[cell], 1);
    }
  }

  private void add(Embedding embedding, long four, int sign) {
    int top = (frames - 1) * FRAME;
    for (int word = 0; word < WORDS; word++) {
      long activations = relu(embedding.sum(four, word));
      sums[top + 2 * word] += sign * evens(activations);
      sums[top + 2 * word + 1] += sign * odds(activations);
    }
  }

  private void refreshLine(Embedding embedding, int stone, int direction) {
    long around = board.bitboards().around(stone, direction);
    for (int free = Bitboards.free(around, Window.REACH); free != 0; free &= free - 1) {
      int cell = Bitboards.first(free, stone, direction);
      long window = around >>> (Integer.numberOfTrailingZeros(free) - Window.REACH);
      int before = (char) (patterns[cell] >>> (direction * Short.SIZE));
      int after = embedding.patterns().number(window);
      if (after != before) {
        changes[changeCount++] = cell | (direction << Cell.BITS) | (before << Short.SIZE);
        replace(embedding, patterns[cell], before, after);
        set(cell, direction, after);
      }
    }
  }

  private void replace(Embedding embedding, long four, int before, int after) {
    int top = (frames - 1) * FRAME;
    for (int word = 0; word < WORDS; word++) {
      long sum = embedding.sum(four, word);
      long was = relu(sum);
      long is = relu(sum - embedding.word(before, word) + embedding.word(after, word));
      sums[top + 2 * word] += evens(is) - evens(was);
      sums[top + 2 * word + 1] += odds(is) - odds(was);
    }
  }

  private void set(int cell, int direction, int pattern) {
    int shift = direction * Short.SIZE;
    patterns[cell] = (patterns[cell] & ~(0xFFFFL << shift)) | ((long) pattern << shift);
  }
}
