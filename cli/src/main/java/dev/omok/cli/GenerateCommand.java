package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import dev.omok.core.format.Plain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code omok generate}. */
@Command(
    name = "generate",
    description = "Write boards and their answers as numbered .in and .out files, to test a judge.",
    exitCodeList = {"0:written", "1:the folder could not be used", "2:wrong usage"})
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class GenerateCommand implements Callable<Integer> {
  private static final int MIN_DIGITS = 3;

  @ParentCommand private OmokCommand omok;

  @Mixin private TestSetOptions options;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The folder, which is made if it is missing.")
  private Path folder;

  private interface FileAction {
    void accept(Path file, byte[] content) throws IOException;
  }

  @Override
  public Integer call() {
    TestSet tests = options.testSet();
    Terminal terminal = omok.terminal();
    try {
      Folders.create(folder);
      NavigableSet<Path> others = otherTests(tests);
      if (!others.isEmpty()) {
        terminal.complain(
            others.first()
                + " belongs to another test set; remove the old files, or choose another folder");
        return Main.BAD_INPUT;
      }
      forEachFile(tests, Files::write);
    } catch (IOException e) {
      terminal.complain(folder + ": " + Source.explain(e));
      return Main.BAD_INPUT;
    }
    terminal.print(
        "Wrote %s and the answers to %s.\n"
            .formatted(GradeText.count(tests.count(), "board"), Plain.visible(folder.toString())));
    return Main.OK;
  }

  /** The folder's numbered files that this run would change, or leave mixed in with its own. */
  private NavigableSet<Path> otherTests(TestSet tests) throws IOException {
    NavigableSet<Path> others = new TreeSet<>();
    try (Stream<Path> files = Files.list(folder)) {
      files
          .filter(file -> file.getFileName().toString().matches("\\d+\\.(in|out)"))
          .forEach(others::add);
    }
    if (!others.isEmpty()) {
      forEachFile(
          tests,
          (file, content) -> {
            if (others.contains(file) && holds(file, content)) {
              others.remove(file);
            }
          });
    }
    return others;
  }

  private static boolean holds(Path file, byte[] content) throws IOException {
    return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
  }

  private void forEachFile(TestSet tests, FileAction action) throws IOException {
    // Judges take their files in the order of their names.
    String numbering = "%0" + Math.max(MIN_DIGITS, Integer.toString(tests.count()).length()) + "d";
    Iterator<Board> boards = tests.boards().iterator();
    for (int number = 1; boards.hasNext(); number++) {
      Board board = boards.next();
      String name = String.format(Locale.ROOT, numbering, number);
      action.accept(folder.resolve(name + ".in"), tests.input(board).getBytes(UTF_8));
      action.accept(folder.resolve(name + ".out"), tests.answer(board).getBytes(UTF_8));
    }
  }
}
