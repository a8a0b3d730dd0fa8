package dev.omok.core.format;

import dev.omok.core.board.Line;
import dev.omok.core.rules.Verdict;

/** The judge's output. */
public final class JudgeText {
  private JudgeText() {}

  /** {@code 0}, or the winner's number and then the row and column where its line starts. */
  public static String of(Verdict verdict) {
    if (verdict.lines().isEmpty()) {
      return "0\n";
    }
    Line five = verdict.lines().get(0);
    return five.color().number() + "\n" + five.start().row() + " " + five.start().col() + "\n";
  }
}
