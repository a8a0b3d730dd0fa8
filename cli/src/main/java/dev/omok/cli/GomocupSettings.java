package dev.omok.cli;

import dev.omok.core.rules.Rule;
import java.time.Duration;
import java.util.Locale;

/** What a Gomocup manager has said in INFO lines: the rule and the time limits. */
final class GomocupSettings {
  private static final int EXACT_FIVE = 1;
  private static final int CONTINUOUS = 2;
  private static final int RENJU = 4;
  private static final int CARO = 8;

  /** A move gets this share of the match time that is left, which therefore never runs out. */
  private static final int MOVES_TO_PLAN_FOR = 12;

  /** Kept back for the pipe, the scheduler and the garbage collector. */
  private static final long RESERVE_MS = 25;

  private long ruleBits;
  private long turnMs = 5_000;
  private long matchMs = Integer.MAX_VALUE;
  private long leftMs = Integer.MAX_VALUE;

  /**
   * Takes "key value". The protocol allows no answer here, so what is not understood is ignored.
   */
  void read(String info) {
    String[] words = info.toLowerCase(Locale.ROOT).split("\\s+", 2);
    if (words.length != 2 || !words[1].matches("-?\\d{1,10}")) {
      return;
    }
    long value = Long.parseLong(words[1]);
    switch (words[0]) {
      case "rule" -> ruleBits = value;
      case "timeout_turn" -> turnMs = value;
      case "timeout_match" -> matchMs = value;
      case "time_left" -> leftMs = value;
      default -> {}
    }
  }

  Rule rule() {
    if ((ruleBits & CONTINUOUS) != 0) {
      throw new IllegalArgumentException("continuous games are not supported");
    }
    if ((ruleBits & CARO) != 0) {
      return Rule.CARO;
    }
    if ((ruleBits & RENJU) != 0) {
      return Rule.RENJU;
    }
    return (ruleBits & EXACT_FIVE) != 0 ? Rule.STANDARD : Rule.FREESTYLE;
  }

  Duration timeForMove() {
    long limit =
        matchMs == 0 ? turnMs : Math.min(turnMs, Math.min(matchMs, leftMs) / MOVES_TO_PLAN_FOR);
    return Duration.ofMillis(Math.max(0, limit - RESERVE_MS));
  }
}
