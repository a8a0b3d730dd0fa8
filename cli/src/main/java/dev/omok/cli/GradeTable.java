package dev.omok.cli;

import dev.omok.cli.grade.Failure;
import dev.omok.cli.grade.Grade;
import dev.omok.cli.testset.Description;
import dev.omok.core.format.Plain;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Locale;

/** A class's grades, a row for each file. Each row can be printed as soon as it is known. */
final class GradeTable {
  private static final String FILE = "File";
  private static final int MAX_ERROR_LENGTH = 100;

  private final Rule rule;
  private final int fileWidth;

  GradeTable(List<String> files, Rule rule) {
    this.rule = rule;
    this.fileWidth =
        files.stream()
            .map(Plain::visible)
            .mapToInt(GradeTable::width)
            .reduce(FILE.length(), Math::max);
  }

  String heading() {
    return line(FILE, "Result", "Boards", "Stones", "Detail");
  }

  String row(String file, Grade grade) {
    String boards = Integer.toString(grade.boards());
    if (grade instanceof Grade.Failed failed) {
      Failure failure = failed.failure();
      return line(
          file, name(failure.kind()), boards, Integer.toString(failure.stones()), detail(failure));
    }
    return grade instanceof Grade.NotStarted notStarted
        ? line(file, "not started", boards, "", Plain.visible(notStarted.cause()))
        : line(file, "passed", boards, "", "");
  }

  private static String name(Failure.Kind kind) {
    return switch (kind) {
      case WRONG_ANSWER -> "wrong answer";
      case CRASH -> "crash";
      case TIMEOUT -> "time-out";
      case ENDLESS_OUTPUT -> "endless output";
    };
  }

  private String detail(Failure failure) {
    String board = Description.of(failure.board(), rule);
    String err = GradeText.start(failure.run().err()).strip().replaceAll("\\s+", " ");
    return failure.kind() == Failure.Kind.WRONG_ANSWER || err.isEmpty()
        ? board
        : board
            + " Standard error: "
            + Plain.visible(String.format("%." + MAX_ERROR_LENGTH + "s", err));
  }

  private String line(String file, String result, String boards, String stones, String detail) {
    String name = Plain.visible(file);
    String rest =
        String.format(Locale.ROOT, "  %-14s  %6s  %6s  %s", result, boards, stones, detail);
    return (name + " ".repeat(fileWidth - width(name)) + rest).stripTrailing() + "\n";
  }

  /** A terminal gives two columns to a letter of Korean, Chinese or Japanese. */
  private static int width(String text) {
    return text.replaceAll("[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]", "..")
        .length();
  }
}
