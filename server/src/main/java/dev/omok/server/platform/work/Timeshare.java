package dev.omok.server.platform.work;

import dev.omok.core.engine.Budget;

/** A task's hold on a search thread, and the budgets that keep it from holding up the others. */
public final class Timeshare {
  private final Scheduler scheduler;
  private final Priority priority;
  private long since;

  Timeshare(Scheduler scheduler, Priority priority) {
    this.scheduler = scheduler;
    this.priority = priority;
    since = scheduler.now();
  }

  /** For a search that can be taken up again: it ends with the slice. */
  public Budget slice() {
    return Budget.of(Scheduler.SLICE, scheduler::now);
  }

  /** For a search that must run to its end: it pauses for more urgent work after each slice. */
  public Budget patient() {
    return patient(Budget.ofNodes(Long.MAX_VALUE));
  }

  /** The same, within another budget. */
  public Budget patient(Budget budget) {
    return budget.until(
        () -> {
          giveWay();
          return false;
        });
  }

  /** Once a slice has passed, runs a round of the more urgent kinds of work before it returns. */
  void giveWay() {
    if (scheduler.now() - since >= Scheduler.SLICE.toNanos()) {
      scheduler.roundAbove(priority);
      since = scheduler.now();
    }
  }
}
