package dev.omok.core.engine;

/**
 * Looks at a position for the first time in a {@link ProofSearch}: settles it or lists its moves.
 */
final class Expansion {
  private final Grid grid;
  private final Vcf vcf;
  private final Moves moves = new Moves();

  Expansion(Grid grid, Vcf vcf) {
    this.grid = grid;
    this.vcf = vcf;
  }

  /** The attacker is to move. */
  ProofNode attack() {
    int plies = vcf.quick();
    if (plies != Vcf.NO_WIN) {
      return ProofNode.proven(vcf.line(plies));
    }
    if (grid.tally(grid.waiter()).has(Threat.FIVE)) {
      Candidates.blocks(grid, moves);
    } else {
      Candidates.replies(grid, Candidates.find(grid, grid.waiter(), Threat.OPEN_FOUR), moves);
      keepPossibleThreats();
    }
    Judgement.prioritise(grid, moves);
    ProofNode node = new ProofNode();
    node.setMoves(moves);
    node.handicaps = new int[moves.size()];
    for (int i = 0; i < moves.size(); i++) {
      node.handicaps[i] = (moves.priority(0) - moves.priority(i)) / Weights.UNIT;
    }
    return node;
  }

  /** The defender is to move. */
  ProofNode defence() {
    if (grid.tally(grid.turn()).has(Threat.FIVE)) {
      return ProofNode.disproven();
    }
    if (grid.tally(grid.waiter()).has(Threat.FIVE)) {
      return defenceToFour();
    }
    grid.pass();
    int plies = vcf.quick();
    grid.pass();
    if (plies == Vcf.NO_WIN) {
      return ProofNode.disproven();
    }
    int[] threat = vcf.line(plies);
    if (vcf.quick() != Vcf.NO_WIN) {
      return ProofNode.disproven();
    }
    ProofNode node = new ProofNode();
    node.partial = !Zone.list(grid, threat, moves);
    sift(node);
    // With every point of the zone forbidden, the main line needs a defence from outside it.
    node.partial |= node.moves.length == 0 && node.line.length == 0;
    return node;
  }

  /** Replaces a partial node's defences, which have all been refuted, with all the others. */
  void widen(ProofNode node) {
    Candidates.all(grid, moves);
    for (int refuted : node.moves) {
      moves.remove(moves.indexOf(refuted));
    }
    node.partial = false;
    sift(node);
  }

  private ProofNode defenceToFour() {
    Candidates.blocks(grid, moves);
    if (moves.size() == 0) {
      int reply = Candidates.lastStand(grid);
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
      if (!Fouls.allow(grid, grid.turn(), moves.cell(i)) || losesToFours(moves.cell(i), node)) {
        moves.remove(i);
      }
    }
    Judgement.prioritise(grid, moves);
    node.setMoves(moves);
  }

  private boolean losesToFours(int defence, ProofNode node) {
    grid.play(defence);
    int plies = vcf.quick();
    grid.undo();
    if (plies != Vcf.NO_WIN) {
      node.refuted(defence, vcf.line(plies));
    }
    return plies != Vcf.NO_WIN;
  }

  /** A move can threaten a win by fours if it makes a three, or a two that a four could use. */
  private void keepPossibleThreats() {
    int weakest = grid.tally(grid.turn()).canMakeFour() ? Shape.NARROW_TWO : Shape.CLOSED_THREE;
    boolean mustDefend = grid.tally(grid.waiter()).has(Threat.OPEN_FOUR);
    for (int i = moves.size() - 1; i >= 0; i--) {
      int cell = moves.cell(i);
      boolean builds = Shape.count(grid.cross(grid.turn(), cell), weakest, Shape.FIVE) > 0;
      if (!(builds || mustDefend) || !Fouls.allow(grid, grid.turn(), cell)) {
        moves.remove(i);
      }
    }
  }
}
