package dev.omok.cli;

import dev.omok.cli.grade.Grade;
import dev.omok.cli.grade.Grader;
import dev.omok.cli.grade.Launcher;
import dev.omok.cli.testset.TestSet;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok grade}. */
@Command(
    name = "grade",
    showEndOfOptionsDelimiterInUsageHelp = true,
    description = {
      "Run a judge program on test boards, and show the smallest that it gets wrong.",
      "The program runs with your own rights: there is no sandbox."
    },
    exitCodeList = {
      "0:the program passed",
      "1:it failed",
      "2:it could not be started, or wrong usage"
    })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GradeCommand implements Callable<Integer> {
  private static final int PASSED = 0;
  private static final int FAILED = 1;
  private static final int NOT_STARTED = 2;

  /** Leaves time to start a JVM, or to compile one source file, while every core is busy. */
  private static final int DEFAULT_TIMEOUT_MS = 5000;

  private static final String EACH_FILE = "{}";

  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec spec;
  @Mixin private TestSetOptions options;

  @Option(
      names = "--timeout-ms",
      paramLabel = "N",
      description = "The time for each board. Default: " + DEFAULT_TIMEOUT_MS + ".")
  private int timeoutMs = DEFAULT_TIMEOUT_MS;

  @Option(names = "--json", description = "Print one line of JSON for each program.")
  private boolean json;

  @Option(
      names = "--save",
      paramLabel = "DIR",
      description = "Save the failed board there as .in, .out and .svg files.")
  private @Nullable Path saveIn;

  @Option(
      names = "--site",
      paramLabel = "URL",
      description = "The Omok site for the board's address. Default: ${DEFAULT-VALUE}.")
  private String site = "http://localhost:8080";

  @Option(
      names = "--each",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Grade each file, which {} stands for in the command.")
  private List<String> files = new ArrayList<>();

  @Parameters(
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The program and its arguments. It gets one board on standard input.")
  private List<String> command;

  @Override
  public Integer call() {
    TestSet tests = options.testSet();
    checkUsage();
    FailedBoards boards = new FailedBoards(tests, site, saveIn);
    try (Launcher launcher = new Launcher(Duration.ofMillis(timeoutMs))) {
      return files.isEmpty() ? gradeOne(launcher, boards) : gradeEach(launcher, boards);
    } catch (CancellationException interrupted) {
      // The process is already exiting, with the status of the signal.
      return FAILED;
    }
  }

  private void checkUsage() {
    if (timeoutMs < 1) {
      throw new ParameterException(
          spec.commandLine(), "--timeout-ms is 1 or more, not " + timeoutMs);
    }
    if (!files.isEmpty() && command.stream().noneMatch(word -> word.contains(EACH_FILE))) {
      throw new ParameterException(
          spec.commandLine(), "--each needs {} in the command, as in: --each *.py -- python3 {}");
    }
    if (saveIn != null) {
      try {
        Folders.create(saveIn);
      } catch (IOException e) {
        throw new ParameterException(
            spec.commandLine(), "--save " + saveIn + ": " + Source.explain(e));
      }
    }
  }

  private int gradeOne(Launcher launcher, FailedBoards boards) {
    Terminal terminal = omok.terminal();
    Grade grade = grade(launcher, boards.tests(), command, "");
    if (json) {
      terminal.print(GradeJson.line(null, grade, boards));
    }
    if (grade instanceof Grade.NotStarted notStarted) {
      terminal.complain(notStarted.cause());
    } else if (!json) {
      terminal.print(new GradeText(boards, timeoutMs).of(grade));
    }
    boards.save(grade, "board", terminal);
    return status(grade);
  }

  private int gradeEach(Launcher launcher, FailedBoards boards) {
    Terminal terminal = omok.terminal();
    GradeTable table = new GradeTable(files, boards.tests().rule());
    terminal.print(json ? "" : table.heading());
    int worst = PASSED;
    int passed = 0;
    for (int i = 0; i < files.size(); i++) {
      terminal.flush();
      String file = files.get(i);
      Grade grade =
          new File(file).exists()
              ? grade(
                  launcher,
                  boards.tests(),
                  commandFor(file),
                  "file " + (i + 1) + " of " + files.size() + ": ")
              : new Grade.NotStarted("There is no such file.");
      terminal.print(json ? GradeJson.line(file, grade, boards) : table.row(file, grade));
      boards.save(grade, FailedBoards.nameFor(i + 1, file), terminal);
      worst = Math.max(worst, status(grade));
      passed += grade instanceof Grade.Passed ? 1 : 0;
    }
    terminal.print(json ? "" : "\n" + passed + " of " + files.size() + " passed.\n");
    return worst;
  }

  private List<String> commandFor(String file) {
    List<String> words = new ArrayList<>(command);
    words.replaceAll(word -> word.replace(EACH_FILE, file));
    if (command.get(0).equals(EACH_FILE)) {
      // A bare name would be looked for on the PATH.
      words.set(0, new File(file).getAbsolutePath());
    }
    return words;
  }

  private Grade grade(Launcher launcher, TestSet tests, List<String> words, String label) {
    try {
      return Grader.grade(
          tests, input -> launcher.run(words, input), progress -> showProgress(label + progress));
    } finally {
      showProgress("");
    }
  }

  private void showProgress(String text) {
    if (omok.terminal().watched()) {
      omok.terminal().showProgress(text);
    }
  }

  private static int status(Grade grade) {
    if (grade instanceof Grade.Passed) {
      return PASSED;
    }
    return grade instanceof Grade.Failed ? FAILED : NOT_STARTED;
  }
}
