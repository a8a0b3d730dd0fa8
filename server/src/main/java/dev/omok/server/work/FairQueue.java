package dev.omok.server.work;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/** A queue in which callers take turns, however much each has put in. It is not thread-safe. */
final class FairQueue<T> {
  private final Map<String, Queue<T>> callers = new LinkedHashMap<>();
  private int size;

  void add(String caller, T item) {
    callers.computeIfAbsent(caller, key -> new ArrayDeque<>()).add(item);
    size++;
  }

  /** The oldest item of the caller whose turn it is, who then goes to the back. */
  T remove() {
    String caller = callers.keySet().iterator().next();
    Queue<T> own = requireNonNull(callers.remove(caller));
    T item = own.remove();
    if (!own.isEmpty()) {
      callers.put(caller, own);
    }
    size--;
    return item;
  }

  int size() {
    return size;
  }

  int sizeOf(String caller) {
    Queue<T> own = callers.get(caller);
    return own == null ? 0 : own.size();
  }
}
