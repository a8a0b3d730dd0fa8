package dev.omok.server.platform.work;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Predicate;

/** A queue in which callers take turns, however much each has put in. It is not thread-safe. */
public final class FairQueue<T> {
  private final Map<String, Queue<T>> callers = new LinkedHashMap<>();
  private int size;

  public void add(String caller, T item) {
    callers.computeIfAbsent(caller, key -> new ArrayDeque<>()).add(item);
    size++;
  }

  /** The oldest item of the caller whose turn it is, who then goes to the back. */
  T remove() {
    return removeFirst(item -> true).orElseThrow();
  }

  /** The same, passing over the callers whose oldest item is not ready. */
  public Optional<T> removeFirst(Predicate<T> ready) {
    for (Map.Entry<String, Queue<T>> entry : callers.entrySet()) {
      if (ready.test(entry.getValue().element())) {
        return Optional.of(serve(entry.getKey()));
      }
    }
    return Optional.empty();
  }

  /** False if the item is no longer in the queue. */
  public boolean remove(String caller, T item) {
    Queue<T> own = callers.get(caller);
    if (own == null || !own.remove(item)) {
      return false;
    }
    if (own.isEmpty()) {
      callers.remove(caller);
    }
    size--;
    return true;
  }

  private T serve(String caller) {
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
