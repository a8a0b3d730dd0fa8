package dev.omok.core.board;

import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Remembers the ids of {@link Named} constants, which a server asks for with every message. */
final class Ids {
  private static final Map<String, String> BY_NAME = new ConcurrentHashMap<>();

  private Ids() {}

  static String of(String name) {
    return BY_NAME.computeIfAbsent(name, key -> key.toLowerCase(Locale.ROOT).replace('_', '-'));
  }
}
