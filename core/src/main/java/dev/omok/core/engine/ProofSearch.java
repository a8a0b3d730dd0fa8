package dev.omok.core.engine;

import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first proof-number search for a win by threats. It always works on the position that looks
 * cheapest to settle, and returns to a parent only when a sibling has become cheaper.
 */
final class ProofSearch {
  /** About 30 MB. When it holds this many, a search forgets the half that cost it least. */
  static final int MAX_NODES = 100_000;

  private final SearchBoard board;
  private final NodeCounter counter;
  private final ProofExpansion expansion;
  private final int attacker;
  private final int maxNodes;
  private final Map<Long, ProofNode> nodes = new HashMap<>();

  ProofSearch(SearchBoard board, NodeCounter counter, VcfSearch vcf, int attacker, int maxNodes) {
    this.board = board;
    this.counter = counter;
    this.expansion = new ProofExpansion(board, vcf);
    this.attacker = attacker;
    this.maxNodes = maxNodes;
  }

  /** The board's position, with either side to move, settled if the budget allows. */
  ProofNode run() {
    ProofNode root = node();
    work(root, ProofNode.INFINITE, ProofNode.INFINITE);
    while (!root.isSettled() && !counter.isSpent()) {
      forgetCheapest();
      root = node();
      work(root, ProofNode.INFINITE, ProofNode.INFINITE);
    }
    // A search for fours that was cut short looks like one that failed.
    return root.isDisproven() && counter.isSpent() ? new ProofNode() : root;
  }

  /**
   * The same with the attacker to move, who tries only one of so many shares of the first moves.
   */
  ProofNode runShare(int share, int shares) {
    ProofNode root = node();
    for (int i = 0; i < root.moves.length; i++) {
      if (i % shares != share) {
        root.children[i] = ProofNode.disproven();
      }
    }
    return run();
  }

  /** What is known of the board's position. */
  @Nullable ProofNode known() {
    return nodes.get(board.key());
  }

  /** How many positions it holds. */
  int size() {
    return nodes.size();
  }

  /** A parent still knows the numbers of a forgotten child, and so where to go on. */
  private void forgetCheapest() {
    long[] works = nodes.values().stream().mapToLong(node -> node.work).sorted().toArray();
    long median = works[works.length / 2];
    for (Iterator<ProofNode> all = nodes.values().iterator(); all.hasNext(); ) {
      ProofNode node = all.next();
      if (node.work <= median) {
        node.forget();
        all.remove();
      }
    }
  }

  private ProofNode node() {
    ProofNode node = known();
    if (node == null) {
      node = board.turn() == attacker ? expansion.attack() : expansion.defence();
      // Most moves turn out to be no threat, and that is quick to find out again.
      if (!node.isDisproven()) {
        nodes.put(board.key(), node);
      }
    }
    return node;
  }

  /** Works on a node until it is settled or one of its numbers reaches its limit. */
  private void work(ProofNode node, int proofLimit, int disproofLimit) {
    boolean attacking = board.turn() == attacker;
    while (!node.isSettled()) {
      int next = attacking ? updateAttack(node) : updateDefence(node);
      if (node.isSettled()
          || node.proof >= proofLimit
          || node.disproof >= disproofLimit
          || isOut()) {
        return;
      }
      if (next < 0) {
        continue;
      }
      board.play(node.moves[next]);
      ProofNode child = node.children[next];
      int threshold = threshold(node, next, attacking);
      int otherProof = node.proof - proof(child);
      int otherDisproof = node.disproof - disproof(child);
      long before = counter.nodes();
      if (child == null || child.forgotten) {
        long earlierWork = child == null ? 0 : child.work;
        child = node();
        child.work += earlierWork + counter.nodes() - before;
        node.children[next] = child;
      }
      if (attacking) {
        work(
            child,
            Math.min(proofLimit, threshold) - node.handicaps[next],
            disproofLimit - otherDisproof);
      } else {
        work(child, proofLimit - otherProof, Math.min(disproofLimit, threshold));
      }
      board.undo();
      node.work += counter.nodes() - before;
    }
  }

  private boolean isOut() {
    return counter.tick() || nodes.size() >= maxNodes;
  }

  /** One proven attack proves the node. Returns the most promising one, or -1. */
  private static int updateAttack(ProofNode node) {
    int best = -1;
    int disproof = 0;
    for (int i = 0; i < node.moves.length; i++) {
      ProofNode child = node.children[i];
      if (child != null && child.isProven()) {
        node.prove(ProofNode.prefixed(node.moves[i], child.line));
        return -1;
      }
      disproof += disproof(child);
      if (disproof(child) > 0 && (best < 0 || cost(node, i, true) < cost(node, best, true))) {
        best = i;
      }
    }
    if (best < 0) {
      node.disprove();
    } else {
      node.proof = unsettled(cost(node, best, true));
      node.disproof = unsettled(disproof);
    }
    return best;
  }

  /** Every defence must be refuted. Returns the one most likely to hold, or -1. */
  private int updateDefence(ProofNode node) {
    int best = -1;
    int proof = 0;
    for (int i = 0; i < node.moves.length; i++) {
      ProofNode child = node.children[i];
      if (disproof(child) == 0) {
        node.disprove();
        return -1;
      }
      proof += proof(child);
      if (proof(child) > 0 && (best < 0 || cost(node, i, false) < cost(node, best, false))) {
        best = i;
      }
    }
    if (best < 0) {
      allRefuted(node);
    } else {
      node.proof = unsettled(proof);
      node.disproof = unsettled(cost(node, best, false));
    }
    return best;
  }

  private void allRefuted(ProofNode node) {
    for (int i = 0; i < node.moves.length; i++) {
      node.refuted(node.moves[i], node.children[i].line);
    }
    if (node.partial) {
      expansion.widen(node);
    } else if (node.line.length == 0) {
      node.disprove(); // A defender with no legal point has drawn.
    } else {
      node.prove(node.line);
    }
  }

  /** The cost at which the chosen move gives way to the next best; the slack saves switching. */
  private static int threshold(ProofNode node, int chosen, boolean attacking) {
    int least = ProofNode.INFINITE;
    for (int i = 0; i < node.moves.length; i++) {
      least = i == chosen ? least : Math.min(least, cost(node, i, attacking));
    }
    return least + least / 4 + 1;
  }

  private static int cost(ProofNode node, int move, boolean attacking) {
    ProofNode child = node.children[move];
    return attacking ? proof(child) + node.handicaps[move] : disproof(child);
  }

  private static int proof(@Nullable ProofNode node) {
    return node == null ? 1 : node.proof;
  }

  private static int disproof(@Nullable ProofNode node) {
    return node == null ? 1 : node.disproof;
  }

  private static int unsettled(int number) {
    return Math.min(number, ProofNode.INFINITE - 1);
  }
}
