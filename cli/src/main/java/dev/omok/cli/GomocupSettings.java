package dev.omok.cli;

import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.Locale;

/** What a Gomocup manager has said in INFO lines: the rule and the limits. */
final class GomocupSettings {
  private static final int EXACT_FIVE = 1;
  private static final int CONTINUOUS = 2;
  private static final int RENJU = 4;
  private static final int CARO = 8;

  /** A move gets this share of the match time that is left, which therefore never runs out. */
  private static final int MOVES_TO_PLAN_FOR = 12;

  /** Kept back for the pipe, the scheduler and the garbage collector. */
  private static final long RESERVE_MS = 25;

  /** The hash table's share of the memory limit; the runtime and the shape tables need the rest. */
  private static final int MEMORY_PER_TABLE_BYTE = 16;

  private boolean yixin;
  private long memoryBytes;
  private long nodes;
  private long ruleBits;
  private long turnMs = 5_000;
  private long matchMs = Integer.MAX_VALUE;
  private long leftMs = Integer.MAX_VALUE;

  /**
   * Takes "key value". The protocol allows no answer here, so what is not understood is ignored.
   */
  void read(String info) {
    String[] words = info.toLowerCase(Locale.ROOT).split("\\s+", 2);
    if (words.length != 2 || !words[1].matches("-?\\d{1,12}")) {
      return;
    }
    long value = Long.parseLong(words[1]);
    switch (words[0]) {
      case "rule" -> ruleBits = value;
      case "timeout_turn" -> turnMs = value;
      case "timeout_match" -> matchMs = value;
      case "time_left" -> leftMs = value;
      case "max_memory" -> memoryBytes = value;
      case "max_node" -> nodes = value;
      default -> {}
    }
  }

  /** The manager is Yixin-Board, whose rule 2 is renju and not a continuous game. */
  void useYixinRules() {
    yixin = true;
  }

  Rule rule() {
    if (yixin && ruleBits == CONTINUOUS) {
      return Rule.RENJU;
    }
    if ((ruleBits & CONTINUOUS) != 0) {
      throw new IllegalArgumentException("continuous games are not supported");
    }
    if ((ruleBits & CARO) != 0) {
      return (ruleBits & EXACT_FIVE) != 0 ? Rule.CARO : Rule.FREESTYLE_CARO;
    }
    if ((ruleBits & RENJU) != 0) {
      return Rule.RENJU;
    }
    return (ruleBits & EXACT_FIVE) != 0 ? Rule.STANDARD : Rule.FREESTYLE;
  }

  long maxTableBytes() {
    return memoryBytes > 0 ? memoryBytes / MEMORY_PER_TABLE_BYTE : Long.MAX_VALUE;
  }

  long maxNodes() {
    return nodes > 0 ? nodes : Long.MAX_VALUE;
  }

  Duration timeForMove() {
    long limit =
        matchMs == 0 ? turnMs : Math.min(turnMs, Math.min(matchMs, leftMs) / MOVES_TO_PLAN_FOR);
    return Duration.ofMillis(Math.max(0, limit - RESERVE_MS));
  }
}
