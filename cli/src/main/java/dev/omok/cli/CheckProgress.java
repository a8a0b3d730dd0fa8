package dev.omok.cli;

import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints reports, and counts them on a terminal while a long check runs. */
final class CheckProgress implements Consumer<CheckReport> {
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final Terminal terminal;
  private long shownAt = System.nanoTime();
  private boolean showing;
  private long checked;
  private long warned;
  private final long[] totals = new long[CheckReport.Total.values().length];

  CheckProgress(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void accept(CheckReport report) {
    checked++;
    totals[report.total().ordinal()]++;
    warned += report.warned() ? 1 : 0;
    if (terminal.shared() || !report.complaints().isEmpty()) {
      clear();
    }
    terminal.print(report.output());
    report.complaints().forEach(terminal::complain);
    if (terminal.watched() && System.nanoTime() - shownAt > INTERVAL_NANOS) {
      clear();
      terminal.flush();
      terminal.showProgress(
          String.format(Locale.ROOT, "%,d checked, %,d unreadable", checked, failed()));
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

  /** A last line for a person, which a script's log does not get. */
  void showTotals() {
    if (terminal.watched()) {
      String counts =
          Stream.of(CheckReport.Total.values())
              .map(
                  total ->
                      String.format(Locale.ROOT, "%,d %s", totals[total.ordinal()], total.words))
              .collect(Collectors.joining(", "));
      terminal.complain(
          String.format(
              Locale.ROOT, "%,d checked: %s; %,d with warnings", checked, counts, warned));
    }
  }

  boolean anyFailed() {
    return failed() > 0;
  }

  private long failed() {
    return totals[CheckReport.Total.UNREADABLE.ordinal()];
  }
}
