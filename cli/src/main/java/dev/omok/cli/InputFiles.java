package dev.omok.cli;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Warning;
import dev.omok.json.Inputs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The files and folders that a command reads. */
final class InputFiles {
  /** What a command does with one open file. */
  interface Handler {
    void read(Source source, InputStream in) throws IOException;
  }

  @Parameters(
      paramLabel = "FILE",
      description = "A file of boards or games, or a folder of them. Default: standard input.")
  private @Nullable List<String> names;

  private final List<Path> skipped = new ArrayList<>();
  private boolean failed;

  /** Whether there may be more than one file, so that an answer has to name its own. */
  boolean areSeveral() {
    return names().size() > 1 || new Source(names().get(0)).isFolder();
  }

  /**
   * Opens each file in turn.
   *
   * @param unopened told the name of each that cannot be read, and why
   */
  void forEach(Terminal terminal, Handler handler, BiConsumer<String, String> unopened) {
    for (String name : names()) {
      for (Source source : expand(name, unopened)) {
        try (InputStream in = source.open(terminal)) {
          handler.read(source, in);
        } catch (IOException e) {
          unopened.accept(source.name(), Source.explain(e));
        }
      }
    }
  }

  /** The same for a command that complains as it goes, and gives its exit status. */
  int answerEach(Terminal terminal, Handler handler) {
    forEach(terminal, handler, (name, cause) -> fail(terminal, name + ": " + cause));
    mentionSkipped(terminal);
    return failed ? Main.BAD_INPUT : Main.OK;
  }

  /** The same for a command that takes each board or game in turn. */
  int answerEachEntry(Terminal terminal, Hints hints, BiConsumer<Source, Entry> answer) {
    return answerEach(
        terminal,
        (source, in) ->
            Inputs.entries(in, hints)
                .forEachRemaining(
                    entry ->
                        answer(
                            terminal,
                            source,
                            () -> {
                              answer.accept(source, entry);
                              return entry;
                            })));
  }

  /** Answers one board or game, and reports its error or what was guessed in reading it. */
  void answer(Terminal terminal, Source source, Supplier<Entry> answer) {
    try {
      Entry entry = answer.get();
      for (Warning warning : entry.provenance().warnings()) {
        terminal.complain(
            source.name() + ": line " + entry.line() + ": warning: " + warning.detail());
      }
    } catch (FormatException e) {
      fail(terminal, source.name() + ": " + e.getMessage());
    }
  }

  void mentionSkipped(Terminal terminal) {
    if (!skipped.isEmpty()) {
      terminal.complain(
          "left out "
              + skipped.size()
              + " of the files for their endings, such as "
              + skipped.get(0)
              + "; name a file to read it anyway");
    }
  }

  private void fail(Terminal terminal, String message) {
    terminal.complain(message);
    failed = true;
  }

  private List<Source> expand(String name, BiConsumer<String, String> unopened) {
    try {
      List<Source> found = new Source(name).expand(skipped::add);
      if (found.isEmpty()) {
        unopened.accept(name, "the folder has no boards or games");
      }
      return found;
    } catch (IOException e) {
      unopened.accept(name, Source.explain(e));
      return List.of();
    }
  }

  private List<String> names() {
    return names == null ? List.of(Source.STANDARD_INPUT) : names;
  }
}
