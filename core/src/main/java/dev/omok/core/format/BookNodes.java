package dev.omok.core.format;

import dev.omok.core.board.Color;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of an {@link OpeningBook}, which come in any order. The root is 0. A node takes 28
 * bytes, so that a hundred thousand whole games fit in an ordinary heap.
 */
final class BookNodes {
  private final Map<Move, Move> distinctMoves = new HashMap<>();
  private final Map<Integer, Set<NodeTable.Property>> properties = new HashMap<>();
  private final BitSet kept = new BitSet();

  // For each node:
  private final List<@Nullable Move> moves = new ArrayList<>();
  private final IntList lastChildren = new IntList();
  private final IntList earlierSiblings = new IntList();
  private final IntList games = new IntList();
  private final IntList blackWins = new IntList();
  private final IntList whiteWins = new IntList();
  private final IntList draws = new IntList();

  BookNodes() {
    add(null, NodeTable.NONE);
  }

  int size() {
    return moves.size();
  }

  /** The child with this move, or {@link NodeTable#NONE}. */
  int child(int parent, Move move) {
    int child = lastChildren.get(parent);
    while (child != NodeTable.NONE && !move.equals(moves.get(child))) {
      child = earlierSiblings.get(child);
    }
    return child;
  }

  int childOrNew(int parent, Move move) {
    int child = child(parent, move);
    if (child == NodeTable.NONE) {
      child = size();
      add(distinctMoves.computeIfAbsent(move, same -> same), lastChildren.get(parent));
      lastChildren.set(parent, child);
    }
    return child;
  }

  void count(int node, @Nullable Result result) {
    games.set(node, games.get(node) + 1);
    if (result != null) {
      IntList counts =
          result.winner() == null ? draws : result.winner() == Color.BLACK ? blackWins : whiteWins;
      counts.set(node, counts.get(node) + 1);
    }
  }

  /** Keeps a node however few games reach it. */
  void keep(int node) {
    kept.set(node);
  }

  /** What two inputs both say is said once. */
  void describe(int node, NodeTable.Property property) {
    properties.computeIfAbsent(node, none -> new LinkedHashSet<>()).add(property);
  }

  NodeTable toTable(int leastGames) {
    NodeTable table = new NodeTable(GameTree.MAX_NODES);
    copy(0, 0, table, leastGames);
    return table;
  }

  private void copy(int node, int depth, NodeTable table, int leastGames) {
    int copy = node == 0 ? 0 : table.add(depth, moves.get(node));
    if (games.get(node) > 0) {
      table.addProperty(copy, "C", score(node));
    }
    properties
        .getOrDefault(node, Set.of())
        .forEach(one -> table.addProperty(copy, one.name(), one.value()));
    IntStream.iterate(
            lastChildren.get(node), child -> child != NodeTable.NONE, earlierSiblings::get)
        .filter(child -> kept.get(child) || games.get(child) >= leastGames)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingInt(child -> -games.get(child))
                .thenComparing(child -> child))
        .forEachOrdered(child -> copy(child, depth + 1, table, leastGames));
  }

  /** Such as "12 games: +7 =1 -4, 63% for Black". */
  private String score(int node) {
    int black = blackWins.get(node);
    int drawn = draws.get(node);
    int decided = black + drawn + whiteWins.get(node);
    String count = games.get(node) + (games.get(node) == 1 ? " game" : " games");
    return decided == 0
        ? count
        : String.format(
            Locale.ROOT,
            "%s: +%d =%d -%d, %d%% for Black",
            count,
            black,
            drawn,
            whiteWins.get(node),
            Math.round((100.0 * black + 50.0 * drawn) / decided));
  }

  private void add(@Nullable Move move, int earlierSibling) {
    moves.add(move);
    earlierSiblings.add(earlierSibling);
    List.of(lastChildren, games, blackWins, whiteWins, draws).forEach(list -> list.add(0));
  }
}
