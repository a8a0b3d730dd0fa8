package dev.omok.core.engine;

/**
 * Looks at a position for the first time in a {@link ProofSearch}: settles it or lists its moves.
 */
final class ProofExpansion {
  // An attack starts with a proof number that is higher the less the network thinks of it.
  private static final int PER_SHORTFALL = 4;
  private static final int PER_SHORTFALL_SQUARED = 3;
  private static final int PER_DOUBT = 15;

  private final SearchBoard board;
  private final VcfSearch vcf;
  private final MoveList moves = new MoveList();

  ProofExpansion(SearchBoard board, VcfSearch vcf) {
    this.board = board;
    this.vcf = vcf;
  }

  /** The attacker is to move. */
  ProofNode attack() {
    int plies = vcf.quick();
    if (plies != VcfSearch.NO_WIN) {
      return ProofNode.proven(vcf.line(plies));
    }
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      MoveGenerator.blocks(board, moves);
    } else {
      MoveGenerator.replies(board, moves);
      keepPossibleThreats();
    }
    board.evaluation().prioritise(moves);
    ProofNode node = new ProofNode();
    node.setMoves(moves);
    node.handicaps = handicaps();
    return node;
  }

  /**
   * For the sorted moves. A move's shortfall is how far its policy trails the best, and the
   * position's doubt is the negative logarithm of the attacker's chance.
   */
  private int[] handicaps() {
    double doubt =
        StrictMath.log1p(StrictMath.exp(-board.evaluation().score() / (double) Score.UNIT));
    int[] handicaps = new int[moves.size()];
    for (int i = 0; i < handicaps.length; i++) {
      double shortfall = (moves.priority(0) - moves.priority(i)) / (double) Evaluation.POLICY_UNIT;
      handicaps[i] =
          (int)
              ((PER_SHORTFALL + PER_SHORTFALL_SQUARED * shortfall) * shortfall + PER_DOUBT * doubt);
    }
    return handicaps;
  }

  /** The defender is to move. */
  ProofNode defence() {
    if (board.threatCounts(board.turn()).has(Threat.FIVE)) {
      return ProofNode.disproven();
    }
    if (board.threatCounts(board.opponent()).has(Threat.FIVE)) {
      return defenceToFour();
    }
    board.pass();
    int plies = vcf.quick();
    board.pass();
    if (plies == VcfSearch.NO_WIN) {
      return ProofNode.disproven();
    }
    int[] threat = vcf.line(plies);
    if (vcf.quick() != VcfSearch.NO_WIN) {
      return ProofNode.disproven();
    }
    ProofNode node = new ProofNode();
    node.partial = !DefenceZone.list(board, threat, moves);
    sift(node);
    // With every point of the zone forbidden, the main line needs a defence from outside it.
    node.partial |= node.moves.length == 0 && node.line.length == 0;
    return node;
  }

  /** Replaces a partial node's defences, which have all been refuted, with all the others. */
  void widen(ProofNode node) {
    MoveGenerator.all(board, moves);
    for (int refuted : node.moves) {
      moves.remove(moves.indexOf(refuted));
    }
    node.partial = false;
    sift(node);
  }

  private ProofNode defenceToFour() {
    MoveGenerator.blocks(board, moves);
    if (moves.size() == 0) {
      int reply = MoveGenerator.losingBlock(board);
      if (reply == Cell.NONE) {
        return ProofNode.disproven();
      }
      moves.add(reply);
    }
    ProofNode node = new ProofNode();
    node.setMoves(moves);
    return node;
  }

  /** Gives a node the listed defences that are legal and do not lose to fours at once. */
  private void sift(ProofNode node) {
    for (int i = moves.size() - 1; i >= 0; i--) {
      if (!ForbiddenMoves.allow(board, board.turn(), moves.cell(i))
          || losesToFours(moves.cell(i), node)) {
        moves.remove(i);
      }
    }
    board.evaluation().prioritise(moves);
    node.setMoves(moves);
  }

  private boolean losesToFours(int defence, ProofNode node) {
    board.play(defence);
    int plies = vcf.quick();
    board.undo();
    if (plies != VcfSearch.NO_WIN) {
      node.refuted(defence, vcf.line(plies));
    }
    return plies != VcfSearch.NO_WIN;
  }

  /** A move can threaten a win by fours if it makes a three, or a two that a four could use. */
  private void keepPossibleThreats() {
    int weakest =
        board.threatCounts(board.turn()).canMakeFour() ? Shape.NARROW_TWO : Shape.CLOSED_THREE;
    boolean mustDefend = board.threatCounts(board.opponent()).has(Threat.OPEN_FOUR);
    for (int i = moves.size() - 1; i >= 0; i--) {
      int cell = moves.cell(i);
      boolean builds = Shape.count(board.cross(board.turn(), cell), weakest, Shape.FIVE) > 0;
      if (!(builds || mustDefend) || !ForbiddenMoves.allow(board, board.turn(), cell)) {
        moves.remove(i);
      }
    }
  }
}
