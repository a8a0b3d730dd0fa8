package dev.omok.core.format;

import java.util.Arrays;
import java.util.Objects;

/** A growing array of ints, for trees whose millions of nodes would not fit as objects. */
final class IntList {
  private int[] values = new int[16];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return values[Objects.checkIndex(index, size)];
  }

  void set(int index, int value) {
    values[Objects.checkIndex(index, size)] = value;
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2);
    }
    values[size++] = value;
  }

  int removeLast() {
    int last = get(size - 1);
    size--;
    return last;
  }

  /** Keeps the first so many. */
  void truncate(int count) {
    size = Math.min(size, count);
  }
}
