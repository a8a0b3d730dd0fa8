package dev.omok.cli;

import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.json.Inputs;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code omok check}. */
@Command(name = "check", description = "Judge the boards and replay the games in files or folders.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Mixin private ReadingOptions options;

  @Option(names = "--json", description = "Print one line of JSON for each board or game.")
  private boolean json;

  @Parameters(
      paramLabel = "FILE",
      defaultValue = Source.STANDARD_INPUT,
      description =
          "A grid, JSON, SGF, .psq, PlayOK text, move text, or a folder of them. Default: standard input.")
  private List<String> files;

  @Override
  public Integer call() {
    Hints hints = options.hints();
    CheckProgress progress = new CheckProgress(omok.terminal());
    List<Path> skipped = new ArrayList<>();
    try (Pipeline<CheckReport> pipeline = new Pipeline<>(progress)) {
      for (String file : files) {
        for (Source source : expand(new Source(file), skipped, pipeline)) {
          check(source, hints, pipeline);
        }
      }
      pipeline.drain();
    } finally {
      progress.clear();
    }
    if (!skipped.isEmpty()) {
      omok.terminal()
          .complain(
              "left out "
                  + skipped.size()
                  + " of the files for their endings, such as "
                  + skipped.get(0)
                  + "; name a file to check it anyway");
    }
    return progress.anyFailed() ? Main.BAD_INPUT : Main.OK;
  }

  private List<Source> expand(Source source, List<Path> skipped, Pipeline<CheckReport> pipeline) {
    try {
      List<Source> found = source.expand(skipped::add);
      if (found.isEmpty()) {
        pipeline.add(
            () -> CheckReport.unopened(source.name(), "the folder has no boards or games", json));
      }
      return found;
    } catch (IOException e) {
      pipeline.add(() -> CheckReport.unopened(source.name(), Source.explain(e), json));
      return List.of();
    }
  }

  private void check(Source source, Hints hints, Pipeline<CheckReport> pipeline) {
    String shown = Plain.visible(source.name());
    try (InputStream in = source.open(omok.terminal())) {
      InputStream input =
          source.name().equals(Source.STANDARD_INPUT) ? answeringBeforeWaiting(in, pipeline) : in;
      Inputs.read(input, hints)
          .forEachRemaining(
              entry ->
                  pipeline.add(
                      () ->
                          json
                              ? CheckReport.json(source.name(), entry.get())
                              : CheckReport.text(shown, entry.get())));
    } catch (IOException e) {
      pipeline.add(() -> CheckReport.unopened(source.name(), Source.explain(e), json));
    }
  }

  /** A program that sends a line and waits for its answer gets it. */
  private InputStream answeringBeforeWaiting(InputStream source, Pipeline<CheckReport> pipeline) {
    return new FilterInputStream(source) {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        if (available() == 0) {
          pipeline.drain();
          omok.terminal().flush();
        }
        return super.read(into, offset, length);
      }
    };
  }
}
