package dev.omok.cli;

import dev.omok.core.board.Board;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.Hints;
import dev.omok.core.format.JudgeText;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import dev.omok.json.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Prints the judge's output for each board on standard input, and nothing else. */
final class Judge {
  /** More than the largest clean grid has. */
  private static final int ONE_BOARD_BYTES = 2048;

  private Judge() {}

  static int run(Terminal terminal, Hints hints) {
    if (terminal.typed()) {
      terminal.complain("paste a board, then press Ctrl-D; or see 'omok --help'");
    }
    int status = Main.OK;
    for (Iterator<Entry> entries = entries(terminal.in(), hints.withMaxTreeNodes(0));
        entries.hasNext(); ) {
      try {
        Verdict verdict = entries.next().asPosition().judge();
        terminal.print(JudgeText.of(verdict));
        for (Warning warning : verdict.warnings()) {
          terminal.complain("warning: " + warning.detail());
        }
      } catch (FormatException e) {
        terminal.complain(e.getMessage());
        status = Main.BAD_INPUT;
      }
    }
    return status;
  }

  /**
   * One clean grid is the usual input, and loading the other readers takes longer than judging it.
   */
  private static Iterator<Entry> entries(InputStream in, Hints hints) {
    byte[] head;
    try {
      head = in.readNBytes(ONE_BOARD_BYTES);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (head.length == ONE_BOARD_BYTES) {
      return Inputs.entries(new SequenceInputStream(new ByteArrayInputStream(head), in), hints);
    }
    Optional<Board> clean = Entries.cleanBoard(head);
    return clean.isPresent()
        ? List.<Entry>of(Entry.Position.of(clean.get(), hints, null, 1)).iterator()
        : Inputs.entries(new ByteArrayInputStream(head), hints);
  }
}
