package dev.omok.cli;

import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.json.Inputs;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code omok check}. */
@Command(name = "check", description = "Judge the boards and replay the games in files or folders.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Mixin private ReadingOptions options;

  @Option(names = "--json", description = "Print one line of JSON for each board or game.")
  private boolean json;

  @Mixin private InputFiles files;

  @Override
  public Integer call() {
    Hints hints = options.hints().withMaxTreeNodes(0);
    Terminal terminal = omok.terminal();
    CheckProgress progress = new CheckProgress(terminal);
    try (Pipeline<CheckReport> pipeline = new Pipeline<>(progress)) {
      files.forEach(
          terminal,
          (source, in) -> check(source, in, hints, pipeline),
          (name, cause) -> pipeline.add(() -> CheckReport.unopened(name, cause, json)));
      pipeline.drain();
    } finally {
      progress.clear();
    }
    files.mentionSkipped(terminal);
    progress.showTotals();
    return progress.anyFailed() ? Main.BAD_INPUT : Main.OK;
  }

  private void check(Source source, InputStream in, Hints hints, Pipeline<CheckReport> pipeline) {
    String shown = Plain.visible(source.name());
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
