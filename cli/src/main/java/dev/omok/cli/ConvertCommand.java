package dev.omok.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.Conversion;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Hints;
import dev.omok.core.format.OpeningBook;
import dev.omok.core.format.Plain;
import dev.omok.json.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code omok convert}. */
@Command(name = "convert", description = "Write files' games or boards in another format.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ConvertCommand implements Callable<Integer> {
  @ParentCommand private OmokCommand omok;
  @Spec private CommandSpec command;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FORMAT",
      description = "sgf, psq, moves, text, lib, grid or svg.")
  private Format format;

  @Option(
      names = "--game",
      paramLabel = "N",
      description = "Only each file's Nth game or board, from 1.")
  private @Nullable Integer game;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Write a new file there for each file read. Default: all to standard output.")
  private @Nullable Path folder;

  @Option(
      names = "--to-charset",
      paramLabel = "NAME",
      description = "The encoding of a lib's comments, such as GBK. Default: UTF-8.")
  private Charset comments = UTF_8;

  @ArgGroup(exclusive = false, heading = "%nMerging:%n")
  private @Nullable MergeOptions merging;

  @Mixin private ReadingOptions options;
  @Mixin private InputFiles files;

  @Override
  public Integer call() {

    Hints hints = options.hints().withMaxTreeNodes(format.holdsTrees() ? GameTree.MAX_NODES : 0);
    Terminal terminal = omok.terminal();
    checkUsage(terminal);
    if (merging != null) {
      return merge(merging, hints);
    }
    Conversion joined = new Conversion(Collections.emptyIterator(), format, game);
    return files.answerEach(
        terminal,
        (source, in) -> {
          Iterator<Entry> entries = Inputs.entries(in, hints);
          if (folder != null) {
            save(
                source,
                new Conversion(entries, format, game),
                source.movedTo(folder, format.extension()));
            return;
          }
          for (joined.continueWith(entries); joined.hasNext(); ) {
            files.answer(terminal, source, () -> print(joined));
          }
        });
  }

  /** What cannot be merged is reported, and the rest is still written. */
  private int merge(MergeOptions how, Hints hints) {
    Terminal terminal = omok.terminal();
    OpeningBook book = how.newBook();
    int status = files.answerEachEntry(terminal, hints, (source, entry) -> book.add(entry));
    try {
      Entry tree = new Entry.Game(book.tree(how.leastGames), 1);
      print(new Conversion(List.of(tree).iterator(), format, null));
      return status;
    } catch (FormatException e) {
      terminal.complain(e.detail());
      return Main.BAD_INPUT;
    }
  }

  private void checkUsage(Terminal terminal) {
    String fault = null;
    if (game != null && game < 1) {
      fault = "--game counts from 1";
    } else if (!format.canWriteIn(comments)) {
      fault = "--to-charset is for lib, and for a charset that Java can write";
    } else if (merging != null && (!format.holdsTrees() || folder != null || game != null)) {
      fault = "--merge writes one tree to standard output, as sgf or lib, without --out or --game";
    } else if (merging != null && merging.fault().isPresent()) {
      fault = merging.fault().get();
    } else if (merging == null && folder == null && !format.holdsSeveral() && files.areSeveral()) {
      fault = "a file of " + format.id() + " holds one game; give --out FOLDER for several";
    } else if (folder == null && !format.isText() && terminal.shared()) {
      fault = format.id() + " is not text; send it to a file with > or --out";
    }
    if (fault != null) {
      throw new ParameterException(command.commandLine(), fault);
    }
  }

  /** A file gets names and comments as they are, but on a terminal they must not act. */
  private Entry print(Conversion conversion) {
    Terminal terminal = omok.terminal();
    if (!terminal.shared()) {
      return conversion.writeNext(comments, terminal.out());
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Entry entry = conversion.writeNext(comments, text);
    text.toString(UTF_8).lines().forEach(line -> terminal.print(Plain.visible(line) + "\n"));
    return entry;
  }

  private void save(Source source, Conversion conversion, Path target) throws IOException {
    Folders.writeNewFile(
        target,
        out -> {
          while (conversion.hasNext()) {
            files.answer(omok.terminal(), source, () -> conversion.writeNext(comments, out));
          }
        });
  }
}
