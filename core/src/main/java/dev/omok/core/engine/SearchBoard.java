package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.Arrays;

/** The board that a search plays on. It keeps both sides' crosses current as stones come and go. */
final class SearchBoard {
  static final int BLACK = 0;
  static final int WHITE = 1;
  static final int MAX_STONES = Board.MAX_SIZE * Board.MAX_SIZE;

  /** One direction's shape for both sides, in an element of {@link #crosses}. */
  private static final int BOTH_SHAPES = Shape.MASK | (Shape.MASK << Short.SIZE);

  /** Threats are made of open threes and stronger shapes, which are just those with this bit. */
  private static final int THREATENING = Shape.NARROW_THREE | (Shape.NARROW_THREE << Short.SIZE);

  private final Evaluation evaluation;
  private final Bitboards bitboards = new Bitboards();
  private final UndoLog undoLog = new UndoLog();
  private final ThreatCounts black;
  private final ThreatCounts white;
  private final int[] freeRows = new int[Cell.STRIDE];

  /** Black's cross in the low half, White's in the high. Stale while the cell has a stone. */
  private final int[] crosses = new int[Cell.COUNT];

  private Rule rule;
  private ShapeTable shapes;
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
    shapes = ShapeTable.of(position.rule());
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
    shapes = ShapeTable.of(position.rule());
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
      crosses[cell] = readCrosses(cell);
      recount(cell, 0, crosses[cell]);
    }
  }

  /** Places the mover's stone on a free cell. */
  void play(int cell) {
    undoLog.begin(cell);
    black.push();
    white.push();
    toggle(cell, turn);
    freePoints--;
    recount(cell, crosses[cell], 0);
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      refreshLine(cell, direction);
    }
    pass();
  }

  void undo() {
    pass();
    toggle(undoLog.rollBack(crosses), turn);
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

  Bitboards bitboards() {
    return bitboards;
  }

  ThreatCounts threatCounts(int side) {
    return side == BLACK ? black : white;
  }

  private void recount(int cell, int before, int after) {
    if ((char) before != (char) after) {
      black.change(cell, (char) before, (char) after);
    }
    if (before >>> Short.SIZE != after >>> Short.SIZE) {
      white.change(cell, before >>> Short.SIZE, after >>> Short.SIZE);
    }
  }

  WinCondition winCondition(int side) {
    return threatCounts(side).table().winCondition();
  }

  int cross(int side, int cell) {
    return (char) (crosses[cell] >>> (side * Short.SIZE));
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

  private void refreshLine(int stone, int direction) {
    long around = bitboards.around(stone, direction);
    int shift = direction * Shape.BITS;
    for (int free = Bitboards.free(around, Window.REACH); free != 0; free &= free - 1) {
      int cell = Bitboards.first(free, stone, direction);
      long window = around >>> (Integer.numberOfTrailingZeros(free) - Window.REACH);
      int before = crosses[cell];
      int after = (before & ~(BOTH_SHAPES << shift)) | (shapes.shapes(window) << shift);
      undoLog.note(cell, before);
      crosses[cell] = after;
      if (((before | after) & (THREATENING << shift)) != 0) {
        recount(cell, before, after);
      }
    }
  }

  private int readCrosses(int cell) {
    int both = 0;
    for (int direction = 0; direction < Cell.DIRECTIONS; direction++) {
      both |= shapes.shapes(bitboards.window(cell, direction)) << (direction * Shape.BITS);
    }
    return both;
  }

  private static CrossTable crossTable(Rule rule, int side) {
    return CrossTable.of(WinCondition.of(rule, side));
  }
}
