package dev.omok.core.engine;

/**
 * A position in a proof-number search. Its proof number estimates the work left to show that the
 * attacker wins it, and its disproof number the work left to show that threats do not.
 */
final class ProofNode {
  /** Far enough below overflow that a whole board of these can be added up. */
  static final int INFINITE = 1 << 21;

  private static final int[] NO_MOVES = {};
  private static final ProofNode[] NO_CHILDREN = {};

  int proof = 1;
  int disproof = 1;

  /** The moves still in question. */
  int[] moves = NO_MOVES;

  /** For each of the attacker's moves, what is added to its proof number for looking unlikely. */
  int[] handicaps = NO_MOVES;

  /** A child is null until its move is first tried. */
  ProofNode[] children = NO_CHILDREN;

  /** Whether defences beyond {@link #moves} must be tried before this counts as proven. */
  boolean partial;

  /** The main line from here, once proven; before that, the longest one seen. */
  int[] line = NO_MOVES;

  /** The positions searched from here, and so the cost of forgetting it. */
  long work;

  /** Whether only the two numbers are left, so that the position must be expanded again. */
  boolean forgotten;

  static ProofNode proven(int[] line) {
    ProofNode node = new ProofNode();
    node.prove(line);
    return node;
  }

  static ProofNode disproven() {
    ProofNode node = new ProofNode();
    node.disprove();
    return node;
  }

  /** A line that starts with one more move. */
  static int[] prefixed(int move, int[] line) {
    int[] longer = new int[line.length + 1];
    longer[0] = move;
    System.arraycopy(line, 0, longer, 1, line.length);
    return longer;
  }

  boolean isProven() {
    return proof == 0;
  }

  boolean isDisproven() {
    return disproof == 0;
  }

  boolean isSettled() {
    return isProven() || isDisproven();
  }

  void setMoves(MoveList list) {
    moves = new int[list.size()];
    children = new ProofNode[list.size()];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = list.pick(i);
    }
  }

  /** Notes a defence that loses, and keeps it as the main line if it holds out longest. */
  void refuted(int defence, int[] win) {
    if (win.length >= line.length) {
      line = prefixed(defence, win);
    }
  }

  void prove(int[] line) {
    this.line = line;
    settle(0, INFINITE);
  }

  void disprove() {
    settle(INFINITE, 0);
  }

  /** Frees all that lies below. A settled node has nothing there, and stays as good as before. */
  void forget() {
    forgotten = !isSettled();
    settle(proof, disproof);
  }

  private void settle(int proof, int disproof) {
    this.proof = proof;
    this.disproof = disproof;
    moves = NO_MOVES;
    handicaps = NO_MOVES;
    children = NO_CHILDREN;
  }
}
