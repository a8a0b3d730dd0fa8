package dev.omok.core.engine;

/**
 * Hands out one ply's moves, the likeliest first. The hash move often settles a position, so the
 * others are listed and ranked only when it has not.
 */
final class MovePicker {
  private final SearchBoard board;
  private final History history;
  private final MoveList moves = new MoveList();

  private int danger;
  private int hashMove;
  private boolean hashMoveDue;
  private boolean listed;
  private int picked;
  private int topPriority;

  MovePicker(SearchBoard board, History history) {
    this.board = board;
    this.history = history;
  }

  /**
   * Begins on the board's position.
   *
   * @param danger as {@link MoveGenerator#replies} takes it
   * @param hashMove a free cell, or none
   */
  void start(int danger, int hashMove) {
    this.danger = danger;
    this.hashMove = hashMove;
    hashMoveDue = hashMove != Cell.NONE;
    listed = false;
    picked = 0;
  }

  /** The next move, which may be forbidden, or none. */
  int next() {
    if (hashMoveDue) {
      hashMoveDue = false;
      return hashMove;
    }
    if (!listed) {
      list();
    }
    return picked < moves.size() ? moves.pick(picked++) : Cell.NONE;
  }

  /** How far the last move's priority is below the highest. */
  int shortfall() {
    return picked == 0 ? 0 : topPriority - moves.priority(picked - 1);
  }

  /** Remembers that a move cut off, and that those before it did not. */
  void cutOff(int move, int depth) {
    history.note(move, true, depth);
    for (int i = 0; i < picked - 1; i++) {
      history.note(moves.cell(i), false, depth);
    }
  }

  private void list() {
    listed = true;
    MoveGenerator.replies(board, danger, moves);
    board.evaluation().prioritise(moves);
    topPriority = Integer.MIN_VALUE;
    for (int i = moves.size() - 1; i >= 0; i--) {
      int cell = moves.cell(i);
      int priority = moves.priority(i) + history.bonus(cell);
      topPriority = Math.max(topPriority, priority);
      moves.prioritise(i, priority);
      if (cell == hashMove) {
        moves.remove(i);
      }
    }
  }
}
