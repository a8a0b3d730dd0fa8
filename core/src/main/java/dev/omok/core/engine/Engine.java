package dev.omok.core.engine;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The computer player. An engine holds about 10 MB and is not thread-safe: keep one for each thread
 * that thinks, and use it for any number of games, under any rules, in any order.
 */
public final class Engine {
  /** Levels run from 1, which a child can beat, to this one, which uses its whole budget. */
  public static final int MAX_LEVEL = 5;

  /** Enough for a review's longest search, and quick to clear. */
  private static final int SCRATCH_TABLE_BYTES = 256 << 10;

  private final NodeCounter counter = new NodeCounter();
  private final SearchBoard board;
  private final TranspositionTable table;
  private final TranspositionTable scratchTable = new TranspositionTable(SCRATCH_TABLE_BYTES);
  private final Search search;
  private final @Nullable LazySmp helpers;

  public Engine() {
    this(TranspositionTable.MAX_BYTES);
  }

  /** An engine whose hash table takes at most this many bytes, down to a least of 64 KiB. */
  public Engine(long maxTableBytes) {
    this(Network.trained(), Pruning.FITTED, new TranspositionTable(maxTableBytes), null);
  }

  /**
   * The same, but level 5 searches for a move on this many threads. Each further thread takes about
   * 2 MB, and its positions do not count against a budget, so the move can differ from run to run.
   */
  public Engine(long maxTableBytes, int threads) {
    this(Network.trained(), Pruning.FITTED, maxTableBytes, threads);
  }

  Engine(Network network, Pruning pruning, long maxTableBytes, int threads) {
    this(network, pruning, Threads.checked(threads), new TranspositionTable(maxTableBytes));
  }

  private Engine(Network network, Pruning pruning, int threads, TranspositionTable table) {
    this(
        network,
        pruning,
        table,
        threads == 1
            ? null
            : new LazySmp(threads - 1, () -> new Engine(network, pruning, table, null)));
  }

  private Engine(
      Network network, Pruning pruning, TranspositionTable table, @Nullable LazySmp helpers) {
    this.table = table;
    this.helpers = helpers;
    board = new SearchBoard(network, new Position(Board.empty(1), Rule.STANDARD, Color.BLACK));
    search = new Search(board, counter, table, pruning);
  }

  /**
   * A legal move, however small the budget; empty only if there is none.
   *
   * @param level 1 to {@link #MAX_LEVEL}
   * @param seed varies the play from game to game
   */
  public Optional<Point> move(Position position, int level, long seed, Budget budget) {
    return move(position, level, seed, budget, point -> true);
  }

  /** The same, among the points that an opening rule allows. */
  public Optional<Point> move(
      Position position, int level, long seed, Budget budget, Predicate<Point> allowed) {
    return choose(position, Level.of(level), seed, budget, allowed)
        .map(choice -> Cell.point(choice.cell()));
  }

  /** The move of one of the ladder's opponents, unless the budget ends its thinking early. */
  public Optional<Point> move(Position position, Rung rung, long seed, Budget budget) {
    return choose(position, rung.level(), seed, budget, point -> true)
        .map(choice -> Cell.point(choice.cell()));
  }

  /** The colour that stands better, and so the one to take in Swap2. */
  public Color favourite(Position position, Budget budget) {
    int score =
        choose(position, Level.of(MAX_LEVEL), 0, budget, point -> true)
            .map(ScoredMove::score)
            .orElse(Score.DRAW);
    return score >= Score.DRAW ? position.turn() : position.turn().opponent();
  }

  /**
   * A legal stone for the colour to move that leaves the game as even as it can, with the other
   * colour to move next; empty only if there is no legal move.
   */
  public Optional<Point> balancingStone(Position position, long seed, Budget budget) {
    return balancingStone(position, seed, budget, point -> true);
  }

  /** The same, among the points that an opening rule allows. */
  public Optional<Point> balancingStone(
      Position position, long seed, Budget budget, Predicate<Point> allowed) {
    start(position, Level.of(MAX_LEVEL), budget);
    int cell = new OpeningBalancer(board, counter, search, allowed).stone(random(seed));
    return cell == Cell.NONE ? Optional.empty() : Optional.of(Cell.point(cell));
  }

  /** The best allowed stones for the colour to move, best first, as renju's fifth moves need. */
  public List<OpeningStone> strongestStones(
      Position position, int count, Budget budget, Predicate<Point> allowed) {
    start(position, Level.of(MAX_LEVEL), budget);
    return new OpeningBalancer(board, counter, search, allowed)
        .strongest(count).stream()
            .map(
                move ->
                    new OpeningStone(Cell.point(move.cell()), (double) move.score() / Score.UNIT))
            .toList();
  }

  Optional<ScoredMove> choose(
      Position position, Level level, long seed, Budget budget, Predicate<Point> allowed) {
    start(position, level, budget);
    int[] moves = new RootMoves(board, allowed).list(level, random(seed));
    if (moves.length == 0) {
      return Optional.empty();
    }
    if (moves.length == 1 || level.nodes() == 0) {
      return Optional.of(new ScoredMove(moves[0], board.evaluation().score()));
    }
    return Optional.of(
        helpers == null || level.nodes() < Long.MAX_VALUE
            ? bestOf(moves)
            : helpers.bestOf(this, position, moves));
  }

  /** The same numbers for the same seed and position, in a browser too. */
  private Random random(long seed) {
    return new Random(Zobrist.scramble(seed ^ board.key()));
  }

  ScoredMove bestOf(int[] moves) {
    return new IterativeDeepening(board, counter, search).choose(moves.clone());
  }

  /** The root of a full-strength search, for an {@link Analyser} to drive. */
  IterativeDeepening open(Position position, Budget budget) {
    start(position, Level.of(MAX_LEVEL), budget);
    return new IterativeDeepening(board, counter, search);
  }

  /** The same for a short search, which goes the same way on every engine, new or used. */
  IterativeDeepening openAfresh(Position position, Budget budget) {
    scratchTable.clear();
    search.forget();
    load(position, budget, scratchTable);
    return new IterativeDeepening(board, counter, search);
  }

  /** How many positions the last search visited. */
  public long nodes() {
    return counter.nodes();
  }

  private void start(Position position, Level level, Budget budget) {
    load(position, budget.capped(level.nodes()));
    // A weak level must not profit from what a strong one left in the table.
    table.nextMove(Zobrist.scramble(level.nodes()));
  }

  void load(Position position, Budget budget) {
    load(position, budget, table);
  }

  private void load(Position position, Budget budget, TranspositionTable memory) {
    board.load(position);
    counter.start(budget);
    search.start(memory);
  }
}
