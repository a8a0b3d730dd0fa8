package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.GameReview;
import dev.omok.core.engine.GameReviewer;
import dev.omok.core.engine.Players;
import dev.omok.core.engine.Solver;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Plain;
import dev.omok.core.format.Replay;
import dev.omok.core.game.Opening;
import dev.omok.json.Inputs;
import dev.omok.json.ReviewInputs;
import dev.omok.json.ReviewJson;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok review}. */
@Command(
    name = "review",
    description = "Mark each game's mistakes, and find the move that lost it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ReviewCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;
  @Mixin private ReadingOptions options;

  @Option(
      names = "--time-ms",
      paramLabel = "N",
      description = "The most time for a game. Default: 10000.")
  private int timeMs = 10_000;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Also write annotated SGF there, a new file for each file read.")
  private @Nullable Path folder;

  @Option(
      names = "--opening",
      paramLabel = "OPENING",
      description = "The games' opening rule, whose stones get no marks. Default: each record's.")
  private Optional<Opening> opening = Optional.empty();

  @Option(
      names = "--opening-stones",
      paramLabel = "N",
      description = "How many stones the opening rule governs, in place of --opening.")
  private Optional<Integer> openingStones = Optional.empty();

  @Option(
      names = "--players",
      paramLabel = "WHO",
      description = "people or programs, whose chances differ. Default: each record's.")
  private Optional<Players> players = Optional.empty();

  @Option(names = "--sgf", description = "Print annotated SGF instead of text.")
  private boolean sgf;

  @Option(names = "--json", description = "Print one line of JSON for each game.")
  private boolean json;

  @Mixin private InputFiles files;

  @Override
  public Integer call() {
    Hints hints = options.hints().withMaxTreeNodes(writesSgf() ? GameTree.MAX_NODES : 0);
    if (timeMs < 1) {
      throw new ParameterException(command.commandLine(), "--time-ms is 1 or more");
    }
    if (openingStones.orElse(0) < 0) {
      throw new ParameterException(command.commandLine(), "--opening-stones is 0 or more");
    }
    if (sgf && json) {
      throw new ParameterException(command.commandLine(), "give --sgf or --json, not both");
    }
    Optional<Integer> unmarked = openingStones.or(() -> opening.map(Opening::stones));
    Engine engine = new Engine(0);
    Solver solver = new Solver();
    Function<Entry.Game, GameReview> reviewer =
        found ->
            new GameReviewer(
                    ReviewInputs.game(found),
                    ReviewInputs.settings(found.game(), unmarked, players))
                .run(engine, solver, Budget.of(Duration.ofMillis(timeMs), System::nanoTime));
    return files.answerEach(
        omok.terminal(),
        (source, in) -> {
          Consumer<OutputStream> reviewAll =
              file ->
                  Inputs.entries(in, hints)
                      .forEachRemaining(
                          entry ->
                              files.answer(
                                  omok.terminal(),
                                  source,
                                  () -> review(source, entry, reviewer, file)));
          if (folder == null) {
            reviewAll.accept(OutputStream.nullOutputStream());
          } else {
            Folders.writeNewFile(source.movedTo(folder, "sgf"), reviewAll);
          }
        });
  }

  private Entry review(
      Source source, Entry entry, Function<Entry.Game, GameReview> reviewer, OutputStream file) {
    GameRecord game = reviewedPart(entry.asGame());
    if (writesSgf()) {
      // A game that cannot be written is refused before the engine spends its time on it.
      Format.SGF.write(entry, UTF_8, OutputStream.nullOutputStream());
    }
    GameReview review = reviewer.apply(new Entry.Game(game, entry.line()));
    ReviewReport report = new ReviewReport(game, review, entry.asGame().replay());
    Entry annotated = new Entry.Game(report.addedTo(entry.asTree()), entry.line());
    if (folder != null) {
      Format.SGF.write(annotated, UTF_8, file);
    }
    Terminal terminal = omok.terminal();
    if (json) {
      terminal.print(JsonLine.of(source.name(), entry, out -> ReviewJson.fields(out, review, 0)));
    } else if (sgf) {
      // A file gets the players' names as they are, but on a terminal they must not act.
      Format.SGF
          .write(annotated)
          .lines()
          .forEach(line -> terminal.print((terminal.shared() ? Plain.visible(line) : line) + "\n"));
    } else {
      terminal.print(Plain.visible(source.name()) + ":" + entry.line() + ": " + report.text());
    }
    terminal.flush();
    return entry;
  }

  /** A foul ends a game. One on a stone or off the board cannot be shown, and is left out. */
  private static GameRecord reviewedPart(GameRecord game) {
    Replay replay = game.replay();
    return switch (replay.reason()) {
      case FORBIDDEN -> game.upTo(replay.ply().orElseThrow());
      case ILLEGAL -> game.upTo(replay.ply().orElseThrow() - 1);
      case FIVE, FULL, UNFINISHED -> game;
    };
  }

  private boolean writesSgf() {
    return sgf || folder != null;
  }
}
