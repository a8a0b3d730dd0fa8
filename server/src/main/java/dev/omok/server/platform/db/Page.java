package dev.omok.server.platform.db;

import java.util.List;

/** A part of a list, counted from 1. */
public record Page(int number) {
  private static final int SIZE = 20;

  /** How many rows to read. One more than a page shows whether there is another. */
  public int limit() {
    return SIZE + 1;
  }

  public int offset() {
    return (number - 1) * SIZE;
  }

  public <T> List<T> shown(List<T> rows) {
    return rows.stream().limit(SIZE).toList();
  }

  public boolean hasMore(List<?> rows) {
    return rows.size() > SIZE;
  }
}
