package dev.omok.core.engine;

/** Counts the positions a search visits, and says when its {@link Budget} is spent. */
final class NodeCounter {
  /**
   * A millisecond or two of search before the JIT has compiled it, and a fiftieth of that after.
   */
  private static final int NODES_PER_CLOCK_READING = 32;

  private Budget budget = Budget.ofNodes(0);
  private long nodes;
  private boolean spent;

  void start(Budget budget) {
    this.budget = budget;
    nodes = 0;
    spent = false;
  }

  /** Counts a position, and says whether the search must stop. */
  boolean tick() {
    nodes++;
    if (nodes > budget.nodes()
        || (nodes % NODES_PER_CLOCK_READING == 0 && budget.timeUsed() >= 1)) {
      spent = true;
    }
    return spent;
  }

  int maxDepth() {
    return budget.depth();
  }

  long nodes() {
    return nodes;
  }

  boolean isSpent() {
    return spent;
  }
}
