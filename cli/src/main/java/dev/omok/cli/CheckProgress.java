package dev.omok.cli;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Prints reports, and counts them on a terminal while a long check runs. */
final class CheckProgress implements Consumer<CheckReport> {
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Terminal terminal;
  private long shownAt = System.nanoTime();
  private boolean showing;
  private long checked;
  private long failed;

  CheckProgress(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void accept(CheckReport report) {
    checked++;
    failed += report.failed() ? 1 : 0;
    if (terminal.shared() || !report.complaints().isEmpty()) {
      clear();
    }
    terminal.print(report.output());
    report.complaints().forEach(terminal::complain);
    if (terminal.watched() && System.nanoTime() - shownAt > INTERVAL_NANOS) {
      clear();
      terminal.flush();
      terminal.showProgress(
          String.format(Locale.ROOT, "%,d checked, %,d unreadable", checked, failed));
      showing = true;
      shownAt = System.nanoTime();
    }
  }

  void clear() {
    if (showing) {
      terminal.showProgress("");
      showing = false;
    }
  }

  boolean anyFailed() {
    return failed > 0;
  }
}
