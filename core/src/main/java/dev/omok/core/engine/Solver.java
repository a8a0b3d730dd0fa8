package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Proves forced wins. A solver holds about 1 MB, and up to 30 MB while it works. It is not
 * thread-safe: keep one for each thread. No answer depends on what it was asked before.
 */
public final class Solver {
  /**
   * Fours alone settle nearly any position in a few hundred; a board full of them can take ages.
   */
  private static final long MAX_VCF_NODES = 200_000;

  private final NodeCounter counter = new NodeCounter();
  private final SearchBoard board =
      new SearchBoard(Network.trained(), new Position(Board.empty(1), Rule.STANDARD, Color.BLACK));
  private final VcfSearch vcf = new VcfSearch(board, counter);

  private final int maxProofNodes;

  public Solver() {
    this(ProofSearch.MAX_NODES);
  }

  Solver(int maxProofNodes) {
    this.maxProofNodes = maxProofNodes;
  }

  /**
   * A win for the colour to move, if one is proven within the budget. Empty means unknown, not that
   * there is none. A board on which someone has already won has no win left to find.
   */
  public Optional<Win> solve(Position position, Budget budget) {
    return solveByFours(position, budget).or(() -> byThreats(position, budget));
  }

  /** The shortest win by fours alone that the budget can find. */
  public Optional<Win> solveByFours(Position position, Budget budget) {
    return position.isWon() ? Optional.empty() : byFours(position, budget);
  }

  /**
   * The same, with the first moves of a win by threats dealt out among this many threads. Each
   * reads the budget's clock, may use all of its nodes, and takes as much memory as a solver. Where
   * several moves win, any may be found.
   */
  public Optional<Win> solve(Position position, Budget budget, int threads) {
    Threads.checked(threads);
    if (position.isWon()) {
      return Optional.empty();
    }
    return byFours(position, budget).or(() -> byThreats(position, budget, threads));
  }

  /**
   * The forced wins that a game's players let slip, as a {@link GameReviewer} marks them.
   *
   * @param game the position before each move, and the one after the last
   */
  public Review review(List<Position> game, Budget budget) {
    return new GameReviewer(game).missedWins(new Engine(0), this, budget);
  }

  /** The shortest win by fours that the budget can find. */
  Optional<Win> byFours(Position position, Budget budget) {
    start(position, budget.capped(MAX_VCF_NODES));
    int plies = vcf.quick();
    if (plies == VcfSearch.NO_WIN) {
      plies = vcf.exhaustive(VcfSearch.MAX_PLIES);
    }
    Optional<Win> shortest = Optional.empty();
    while (plies != VcfSearch.NO_WIN) {
      shortest = Optional.of(win(position, Win.Kind.VCF, vcf.line(plies)));
      plies = plies == 1 ? VcfSearch.NO_WIN : vcf.exhaustive(plies - 2);
    }
    return shortest;
  }

  /** A search for a win by {@code attacker}, ready to run, whoever is to move. */
  ProofSearch proofSearch(Position position, Color attacker, Budget budget) {
    start(position, budget);
    return new ProofSearch(board, counter, vcf, attacker.ordinal(), maxProofNodes);
  }

  /** This solver's board, set to a position until the solver's next search. */
  SearchBoard boardAt(Position position) {
    board.load(position);
    return board;
  }

  /** How many positions the last search visited, and whether its budget cut it short. */
  NodeCounter counter() {
    return counter;
  }

  /** The win that starts with this move, if it is a threat and every defence is proven to fail. */
  Optional<Win> startingWith(Position position, Point move, Budget budget) {
    ProofNode root = proofSearch(position.after(move), position.turn(), budget).run();
    return root.isProven()
        ? Optional.of(win(position, Win.Kind.VCT, ProofNode.prefixed(Cell.of(move), root.line)))
        : Optional.empty();
  }

  /**
   * The attacker's move for a {@link WinChecker}: that of a proof which this solver has run, or,
   * against a defence that the proof passed over, a win by fours.
   */
  Optional<Point> advice(ProofSearch proof, Position position) {
    Optional<Win> byFours = byFours(position, Budget.ofNodes(MAX_VCF_NODES));
    ProofNode node = proof.known(); // The board now holds this position.
    if (byFours.isEmpty() && node != null && node.isProven()) {
      return Optional.of(Cell.point(node.line[0]));
    }
    return byFours.map(win -> win.line().get(0));
  }

  private void start(Position position, Budget budget) {
    board.load(position);
    counter.start(budget);
    vcf.forget();
  }

  /** Apart from the search on several threads, which a browser has no means to compile. */
  private Optional<Win> byThreats(Position position, Budget budget) {
    if (position.isWon()) {
      return Optional.empty();
    }
    ProofNode root = proofSearch(position, position.turn(), budget).runShare(0, 1);
    return root.isProven() ? Optional.of(win(position, Win.Kind.VCT, root.line)) : Optional.empty();
  }

  private Optional<Win> byThreats(Position position, Budget budget, int threads) {
    AtomicBoolean proven = new AtomicBoolean();
    Budget shared = budget.until(proven::get);
    return Threads.run(
            threads,
            thread -> {
              Solver solver = thread == 0 ? this : new Solver(maxProofNodes);
              ProofNode root =
                  solver.proofSearch(position, position.turn(), shared).runShare(thread, threads);
              proven.compareAndSet(false, root.isProven());
              return root;
            })
        .stream()
        .filter(ProofNode::isProven)
        .findFirst()
        .map(root -> win(position, Win.Kind.VCT, root.line));
  }

  private static Win win(Position position, Win.Kind kind, int[] line) {
    return new Win(position.turn(), kind, Arrays.stream(line).mapToObj(Cell::point).toList());
  }
}
