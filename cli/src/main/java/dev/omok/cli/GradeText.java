package dev.omok.cli;

import dev.omok.cli.grade.Failure;
import dev.omok.cli.grade.Grade;
import dev.omok.cli.grade.Launcher;
import dev.omok.core.board.Board;
import dev.omok.core.format.Plain;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** One program's grade, written for its author. */
record GradeText(FailedBoards boards, int timeoutMs) {
  /** Enough for a stack trace to reach the student's own code. */
  private static final int SHOWN_LINES = 12;

  private static final int SHOWN_CHARACTERS = 2000;

  /** A program that a signal ends has the status 128 plus its number. */
  private static final Map<Integer, String> SIGNALS =
      Map.of(134, "SIGABRT", 136, "SIGFPE", 137, "SIGKILL", 139, "SIGSEGV");

  String of(Grade grade) {
    if (!(grade instanceof Grade.Failed failed)) {
      return "Passed " + count(grade.boards(), "board") + ".\n";
    }
    Failure failure = failed.failure();
    String err = failure.run().err();
    return "Failed on board "
        + grade.boards()
        + " of "
        + boards.tests().count()
        + ". Shrunk to "
        + count(failure.stones(), "stone")
        + ", it gives "
        + what(failure)
        + ".\n\n"
        + drawing(failure.board())
        + "\nX is black (1) and O is white (2).\n"
        + boards.description(failure.board())
        + "\n\nExpected:\n"
        + quoted(failure.expected())
        + "Actual:\n"
        + quoted(failure.run().out())
        + (err.isBlank() ? "" : "Standard error:\n" + quoted(err))
        + "\nSee it at "
        + Plain.visible(boards.address(failure.board()))
        + "\n";
  }

  static String count(int number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** As much of a program's output as is worth showing. */
  static String start(String output) {
    return output.codePointCount(0, output.length()) <= SHOWN_CHARACTERS
        ? output
        : output.substring(0, output.offsetByCodePoints(0, SHOWN_CHARACTERS));
  }

  private String what(Failure failure) {
    int status = failure.run().status();
    return switch (failure.kind()) {
      case WRONG_ANSWER -> "a wrong answer";
      case CRASH ->
          "a crash, with exit status "
              + status
              + (SIGNALS.containsKey(status) ? " (" + SIGNALS.get(status) + ")" : "");
      case TIMEOUT -> "a time-out after " + timeoutMs + " ms";
      case ENDLESS_OUTPUT ->
          "endless output (over "
              + (Launcher.MAX_OUT_BYTES >> 20)
              + " MB, or "
              + (Launcher.MAX_ERR_BYTES >> 20)
              + " MB on standard error)";
    };
  }

  /** Rows and columns are numbered as in the answer. */
  private static String drawing(Board board) {
    StringBuilder text = new StringBuilder("  ");
    for (int col = 1; col <= board.cols(); col++) {
      text.append(String.format(Locale.ROOT, "%3d", col));
    }
    List<String> rows = board.toString().lines().toList();
    for (int row = 1; row <= rows.size(); row++) {
      text.append(String.format(Locale.ROOT, "\n%2d  ", row))
          .append(rows.get(row - 1).replace(" ", "  "));
    }
    return text.append('\n').toString();
  }

  /**
   * A byte order mark would make a wrong answer look right, and an escape would steer the terminal.
   */
  private static String withCodes(String line) {
    return line.codePoints()
        .mapToObj(
            c ->
                c != '\t' && Plain.isInvisible(c)
                    ? String.format(Locale.ROOT, "<U+%04X>", c)
                    : Character.toString(c))
        .collect(Collectors.joining());
  }

  private static String quoted(String output) {
    if (output.isEmpty()) {
      return "  (nothing)\n";
    }
    String start = start(output);
    StringBuilder text = new StringBuilder();
    start
        .lines()
        .limit(SHOWN_LINES)
        .forEach(line -> text.append("  ").append(withCodes(line)).append('\n'));
    boolean cut = start.length() < output.length() || start.lines().count() > SHOWN_LINES;
    return text + (cut ? "  (and more)\n" : "");
  }
}
