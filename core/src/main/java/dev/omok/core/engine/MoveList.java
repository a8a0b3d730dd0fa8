package dev.omok.core.engine;

/** A reusable list of cells, each with a priority. */
final class MoveList {
  /** The priority in the high bits and the cell in the low, so that entries compare as ints. */
  private final int[] entries = new int[SearchBoard.MAX_STONES];

  private int size;

  /** One list for each ply of a search. */
  static MoveList[] perPly(int plies) {
    MoveList[] lists = new MoveList[plies];
    for (int ply = 0; ply < plies; ply++) {
      lists[ply] = new MoveList();
    }
    return lists;
  }

  void clear() {
    size = 0;
  }

  int size() {
    return size;
  }

  void add(int cell) {
    entries[size++] = cell;
  }

  void addIfAbsent(int cell) {
    if (indexOf(cell) < 0) {
      add(cell);
    }
  }

  /** Where a cell is in the list, or -1. */
  int indexOf(int cell) {
    int index = size - 1;
    while (index >= 0 && cell(index) != cell) {
      index--;
    }
    return index;
  }

  /** Removes a move by putting the last one in its place. */
  void remove(int index) {
    entries[index] = entries[--size];
  }

  int cell(int index) {
    return entries[index] & (Cell.COUNT - 1);
  }

  int priority(int index) {
    return entries[index] >> Cell.BITS;
  }

  void prioritise(int index, int priority) {
    entries[index] = (priority << Cell.BITS) | cell(index);
  }

  /**
   * Brings the best of the moves from {@code index} on to that index, and returns its cell. A
   * search seldom wants more than the first few, so this beats sorting.
   */
  int pick(int index) {
    int best = entries[index];
    for (int i = index + 1; i < size; i++) {
      best = Math.max(best, entries[i]);
    }
    int from = index;
    while (entries[from] != best) {
      from++;
    }
    entries[from] = entries[index];
    entries[index] = best;
    return cell(index);
  }
}
