package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.Arrays;

/**
 * The board that a search plays on. It keeps each free point's patterns current as stones come and
 * go.
 */
final class SearchBoard {
  static final int BLACK = 0;
  static final int WHITE = 1;
  static final int MAX_STONES = Board.MAX_SIZE * Board.MAX_SIZE;

  private static final int THREATENING_BIT =
      Integer.numberOfTrailingZeros(PatternTable.THREATENING);

  private final Evaluation evaluation;
  private final Bitboards bitboards = new Bitboards();
  private final UndoLog undoLog = new UndoLog();
  private final ThreatCounts black;
  private final ThreatCounts white;
  private final int[] freeRows = new int[Cell.STRIDE];

  /** Each cell's codes in the {@link PatternTable}. A stone leaves its own cell's as they were. */
  private final long[] codes = new long[Cell.COUNT];

  private Rule rule;
  private PatternTable patterns;
  private int rows;
  private int cols;
  private int freePoints;
  private int turn;
  private long key;
  private int lowestPly;

  SearchBoard(Network network, Position position) {
    rule = position.rule();
    evaluation = new Evaluation(this, network, rule);
    black = new ThreatCounts(crossTable(position.rule(), BLACK));
    white = new ThreatCounts(crossTable(position.rule(), WHITE));
    patterns = PatternTable.of(rule);
    load(position);
  }

  void load(Position position) {
    Board board = position.board();
    rule = position.rule();
    lowestPly = -1;
    rows = board.rows();
    cols = board.cols();
    freePoints = rows * cols;
    turn = position.turn().ordinal();
    key = Zobrist.ofGame(position.rule(), rows, cols);
    patterns = PatternTable.of(rule);
    black.clear(crossTable(position.rule(), BLACK));
    white.clear(crossTable(position.rule(), WHITE));
    undoLog.clear();
    bitboards.clear(rows, cols);
    Arrays.fill(freeRows, 0);
    Arrays.fill(freeRows, 0, rows, (1 << cols) - 1);
    for (Color color : Color.values()) {
      for (Point stone : board.stones(color)) {
        toggle(Cell.of(stone), color.ordinal());
        freePoints--;
      }
    }
    for (int cell = nextFree(-1); cell != Cell.NONE; cell = nextFree(cell)) {
      codes[cell] = patterns.codesAt(bitboards, cell);
      recount(cell, 0, patterns.crosses(codes[cell]));
    }
  }

  /** Places the mover's stone on a free cell. */
  void play(int cell) {
    black.push();
    white.push();
    toggle(cell, turn);
    freePoints--;
    recount(cell, patterns.crosses(codes[cell]), 0);
    refreshAround(cell);
    pass();
  }

  void undo() {
    pass();
    toggle(undoLog.rollBack(codes), turn);
    freePoints++;
    black.pop();
    white.pop();
    lowestPly = Math.min(lowestPly, ply());
  }

  /** Hands over the turn. A second pass takes the first back. */
  void pass() {
    turn ^= 1;
  }

  int turn() {
    return turn;
  }

  int opponent() {
    return turn ^ 1;
  }

  int rows() {
    return rows;
  }

  int cols() {
    return cols;
  }

  int freePoints() {
    return freePoints;
  }

  /** A hash of the rule, the size, the stones and the turn. */
  long key() {
    return turn == BLACK ? key : ~key;
  }

  /** The stone played {@code age} moves before the last, or none if it came with the position. */
  int recent(int age) {
    return undoLog.recent(age);
  }

  /** How many moves have been played since the position was loaded. */
  int ply() {
    return undoLog.moveCount();
  }

  /** The lowest {@link #ply} since the last call, or -1 if another position has been loaded. */
  int takeLowestPly() {
    int lowest = lowestPly;
    lowestPly = ply();
    return lowest;
  }

  Rule rule() {
    return rule;
  }

  Evaluation evaluation() {
    return evaluation;
  }

  UndoLog undoLog() {
    return undoLog;
  }

  Bitboards bitboards() {
    return bitboards;
  }

  ThreatCounts threatCounts(int side) {
    return side == BLACK ? black : white;
  }

  private void recount(int cell, int before, int after) {
    black.change(cell, (char) before, (char) after);
    white.change(cell, before >>> Short.SIZE, after >>> Short.SIZE);
  }

  WinCondition winCondition(int side) {
    return threatCounts(side).table().winCondition();
  }

  int cross(int side, int cell) {
    return (char) (patterns.crosses(codes[cell]) >>> (side * Short.SIZE));
  }

  long codes(int cell) {
    return codes[cell];
  }

  /**
   * A hash of a cell, its patterns and the turn. A stone keeps the patterns that it was played in.
   */
  int patternsKey(int cell) {
    return (int) (((codes[cell] + turn) * Zobrist.GOLDEN_RATIO) >>> (Long.SIZE - Short.SIZE))
        + cell;
  }

  int threat(int side, int cell) {
    return threatCounts(side).table().threat(cross(side, cell));
  }

  /** Whether a cell, which may be off the board, is a free point. */
  boolean isFree(int cell) {
    return (freeRows[Cell.row(cell)] & (1 << Cell.col(cell))) != 0;
  }

  /** The free columns of a row. */
  int free(int row) {
    return freeRows[row];
  }

  /** The first free cell after {@code cell}, row by row, or none. Start from -1. */
  int nextFree(int cell) {
    int next = cell + 1;
    while (next < Cell.of(rows, 0) && !isFree(next)) {
      next++;
    }
    return next < Cell.of(rows, 0) ? next : Cell.NONE;
  }

  private void toggle(int cell, int side) {
    bitboards.toggle(cell, side);
    freeRows[Cell.row(cell)] ^= 1 << Cell.col(cell);
    key ^= Zobrist.ofStone(cell, side);
  }

  /**
   * A search spends much of its time here. Which patterns change, and which of those hold threats,
   * is too irregular for a processor to predict, so both are worked out without a branch.
   */
  private void refreshAround(int stone) {
    int first = undoLog.firstChange(ply());
    int change = first;
    long threatening = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      long around = bitboards.around(stone, direction);
      int shift = direction * PatternTable.CODE_BITS;
      for (int free = Bitboards.free(around, patterns.reach()); free != 0; free &= free - 1) {
        int point = Integer.numberOfTrailingZeros(free);
        int cell = Bitboards.first(free, stone, direction);
        long before = codes[cell];
        int was = (char) (before >>> shift);
        int is = patterns.code(around >>> (point - Window.REACH));
        codes[cell] = before ^ ((long) (was ^ is) << shift);
        undoLog.write(change, cell, direction, before, is);
        int changed = -(was ^ is) >>> (Integer.SIZE - 1);
        threatening |= (long) (changed & ((was | is) >> THREATENING_BIT)) << (change - first);
        change += changed;
      }
    }
    undoLog.add(stone, change);
    for (; threatening != 0; threatening &= threatening - 1) {
      change = first + Long.numberOfTrailingZeros(threatening);
      int cell = undoLog.cell(change);
      recount(cell, patterns.crosses(undoLog.codesBefore(change)), patterns.crosses(codes[cell]));
    }
  }

  private static CrossTable crossTable(Rule rule, int side) {
    return CrossTable.of(WinCondition.of(rule, side));
  }
}
