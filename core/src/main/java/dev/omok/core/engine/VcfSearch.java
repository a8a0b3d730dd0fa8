package dev.omok.core.engine;

import java.util.Arrays;

/**
 * Finds a victory by continuous fours for the mover. A win it reports is a proof: every legal block
 * was tried, and each counter-four had to be stopped by another four.
 */
final class VcfSearch {
  /** The length of a win that was not found. */
  static final int NO_WIN = 0;

  /** Room for forty fours in a row. */
  static final int MAX_PLIES = 81;

  /** A quick search gives up after twelve fours. */
  private static final int QUICK_PLIES = 25;

  private static final int FAILURES = 1 << 16;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final MoveList[] moves = MoveList.perPly(MAX_PLIES + 1);
  private final int[][] lines = new int[MAX_PLIES + 2][MAX_PLIES + 2];

  /** Keys of positions that had no win, so that fours are not tried in every order. */
  private final long[] failures = new long[FAILURES];

  /** Added to each of those keys, so that a new value hides all the old ones at no cost. */
  private long generation;

  private boolean quick;
  private int maxPlies;
  private long salt;

  VcfSearch(SearchBoard board, NodeCounter counter) {
    this.board = board;
    this.counter = counter;
  }

  /** From here on it searches, and counts positions, as a new one would. */
  void forget() {
    generation++;
  }

  /**
   * The plies of a win in which each four builds on the one before, or {@link #NO_WIN}. Nearly all
   * wins are of that kind, and they are far cheaper to look for.
   */
  int quick() {
    quick = true;
    maxPlies = QUICK_PLIES;
    salt = 0;
    return attack(0);
  }

  /** The plies of some win no longer than {@code limit}, or {@link #NO_WIN} if there is none. */
  int exhaustive(int limit) {
    quick = false;
    maxPlies = limit;
    salt = Zobrist.scramble(board.key() + limit);
    return attack(0);
  }

  /** The moves of the win just found, given its plies. The last is the five. */
  int[] line(int plies) {
    return Arrays.copyOf(lines[0], plies);
  }

  /** Returns the plies from the root to the five. */
  private int attack(int ply) {
    ThreatCounts own = board.threatCounts(board.turn());
    if (own.has(Threat.FIVE)) {
      lines[ply][ply] = MoveGenerator.find(board, board.turn(), Threat.FIVE);
      return ply + 1;
    }
    // Which fours a quick search may try depends on the last one, so its failures do too.
    long key = board.key() ^ (quick && ply > 0 ? Zobrist.scramble(~board.recent(1)) : salt);
    int slot = (int) key & (FAILURES - 1);
    if (!own.canMakeFour() || ply + 3 > maxPlies || failures[slot] == key + generation) {
      return NO_WIN;
    }
    MoveList fours = fours(ply);
    for (int i = 0; i < fours.size(); i++) {
      int four = fours.pick(i);
      if (counter.tick()) {
        return NO_WIN;
      }
      if (ForbiddenMoves.allow(board, board.turn(), four)) {
        board.play(four);
        int length = defend(ply + 1);
        board.undo();
        if (length != NO_WIN) {
          return record(ply, four, length);
        }
      }
    }
    if (fours.size() > 0 && !counter.isSpent()) {
      failures[slot] = key + generation;
    }
    return NO_WIN;
  }

  private int defend(int ply) {
    MoveList blocks = moves[ply];
    MoveGenerator.blocks(board, blocks);
    if (blocks.size() == 0) {
      return concede(ply);
    }
    int longest = NO_WIN;
    for (int i = 0; i < blocks.size(); i++) {
      board.play(blocks.cell(i));
      int length = attack(ply + 1);
      board.undo();
      if (length == NO_WIN) {
        return NO_WIN;
      }
      if (length > longest) {
        longest = record(ply, blocks.cell(i), length);
      }
    }
    return longest;
  }

  /** Nothing stops the five. The line shows the defender's best try, and then the five. */
  private int concede(int ply) {
    int reply = MoveGenerator.losingBlock(board);
    if (reply == Cell.NONE) {
      return NO_WIN; // A player with no legal point has drawn.
    }
    board.play(reply);
    int length = attack(ply + 1);
    board.undo();
    return record(ply, reply, length);
  }

  private MoveList fours(int ply) {
    MoveList fours = moves[ply];
    boolean forced = board.threatCounts(board.opponent()).has(Threat.FIVE);
    if (forced) {
      MoveGenerator.blocks(board, fours);
    } else {
      MoveGenerator.fours(board, fours);
    }
    for (int i = fours.size() - 1; i >= 0; i--) {
      int cell = fours.cell(i);
      int threat = board.threat(board.turn(), cell);
      if (threat < Threat.FOUR || (quick && !forced && !isPromising(cell, threat, ply))) {
        fours.remove(i);
      } else {
        fours.prioritise(
            i, (threat << Short.SIZE) + Shape.promise(board.cross(board.turn(), cell)));
      }
    }
    return fours;
  }

  private boolean isPromising(int four, int threat, int ply) {
    if (threat > Threat.FOUR) {
      return true;
    }
    boolean builds = Shape.count(board.cross(board.turn(), four), Shape.NARROW_TWO, Shape.FOUR) > 1;
    return (builds || board.winCondition(board.opponent()).hasFouls())
        && (ply == 0 || Cell.inReach(four, board.recent(1)));
  }

  private int record(int ply, int move, int length) {
    lines[ply][ply] = move;
    System.arraycopy(lines[ply + 1], ply + 1, lines[ply], ply + 1, length - ply - 1);
    return length;
  }
}
