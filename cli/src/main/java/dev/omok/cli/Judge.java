package dev.omok.cli;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.Hints;
import dev.omok.core.format.JudgeText;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import dev.omok.json.Inputs;
import java.util.Iterator;

/** Prints the judge's output for each board on standard input, and nothing else. */
final class Judge {
  private Judge() {}

  static int run(Terminal terminal, Hints hints) {
    if (terminal.typed()) {
      terminal.complain("paste a board, then press Ctrl-D; or see 'omok --help'");
    }
    int status = Main.OK;
    for (Iterator<Entry> entries = Inputs.entries(terminal.in(), hints.withMaxTreeNodes(0));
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
}
