package dev.omok.core.engine;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A search for a position's best few moves that can be put down and taken up again. It holds only
 * the moves at the root; the rest of what it has learnt is in the hash table of the {@link Engine}
 * that it borrows. One thread at a time may {@link #deepen} it, while any reads {@link #analysis}.
 */
public final class Analyser {
  private static final int MAX_DEPTH = 60 * Pruning.MOVE;

  /** A move's score, and its line as it stood when the score was found. */
  record ScoredLine(int score, List<Point> moves) {
    int cell() {
      return Cell.of(moves.get(0));
    }
  }

  private final Position position;
  private final int width;
  private final Predicate<Point> allowed;
  private final List<Integer> moves = new ArrayList<>();

  /** The best moves of the last whole round, and those of the round under way. */
  private List<ScoredLine> best = List.of();

  private final List<ScoredLine> leaders = new ArrayList<>();
  private int depth;
  private int next;
  private volatile Analysis analysis;

  /** An analysis of up to {@code lines} moves, which has not begun. */
  public Analyser(Position position, int lines) {
    this(position, lines, point -> true);
  }

  Analyser(Position position, int lines, Predicate<Point> allowed) {
    if (lines < 1) {
      throw new IllegalArgumentException("An analysis has 1 line or more, not " + lines);
    }
    this.position = position;
    this.width = lines;
    this.allowed = allowed;
    analysis = new Analysis(position.turn(), 0, List.of(), position.isWon());
  }

  /** What has been found so far. */
  public Analysis analysis() {
    return analysis;
  }

  /** Searches on until the budget is spent or the analysis is complete. */
  public Analysis deepen(Engine engine, Budget budget) {
    return analysis.complete() ? analysis : deepen(engine.open(position, budget));
  }

  /** The same, from a root that an engine has opened on this position. */
  Analysis deepen(IterativeDeepening root) {
    if (moves.isEmpty()) {
      Arrays.stream(root.candidates(allowed)).forEach(moves::add);
      // However small the budget, there is something to show.
      best = moves.stream().limit(width).map(root::atAGlance).toList();
      publish(moves.stream().allMatch(root::makesFive));
    }
    while (!analysis.complete() && searchNext(root)) {
      boolean wideEnough = next >= root.width(depth) + width && !Score.isLost(bar());
      if (next == moves.size() || wideEnough) {
        endRound();
      }
    }
    return analysis;
  }

  /** The best move's score and line, unless there is no legal move. */
  Optional<ScoredLine> best() {
    return best.stream().findFirst();
  }

  /** False if the budget ran out, in which case the same move is next again. */
  private boolean searchNext(IterativeDeepening root) {
    int move = moves.get(next);
    int score =
        next < best.size()
            ? root.aspire(move, depth, best.get(next).score())
            : root.challenge(move, depth, next, bar());
    if (root.isSpent()) {
      return false;
    }
    if (score > bar()) {
      leaders.add(new ScoredLine(score, root.line(move)));
      leaders.sort(Comparator.comparingInt(line -> -line.score()));
      leaders.subList(Math.min(width, leaders.size()), leaders.size()).clear();
    }
    next++;
    return true;
  }

  /** The score that a move must beat to be shown. */
  private int bar() {
    return leaders.size() < width ? -Score.INFINITE : leaders.get(width - 1).score();
  }

  private void endRound() {
    best = List.copyOf(leaders);
    List<Integer> first = best.stream().map(ScoredLine::cell).toList();
    moves.removeAll(first);
    moves.addAll(0, first);
    leaders.clear();
    next = 0;
    depth += Pruning.MOVE;
    publish(
        best.stream().allMatch(line -> Score.isSure(line.score()))
            || depth > Math.min(MAX_DEPTH, position.board().freePoints() * Pruning.MOVE));
  }

  private void publish(boolean complete) {
    List<Analysis.Variation> lines = best.stream().map(this::variation).toList();
    analysis = new Analysis(position.turn(), depth / Pruning.MOVE, lines, complete);
  }

  private Analysis.Variation variation(ScoredLine line) {
    double chance = WinningChance.of(line.score(), position, Players.PEOPLE);
    return new Analysis.Variation(WinningChance.seenBy(position.turn(), chance), line.moves());
  }
}
