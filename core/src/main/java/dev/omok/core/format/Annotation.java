package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A remark on one move of a game, for {@link #tree}.
 *
 * @param ply the move's number from 1, or 0 for the position before the first
 * @param instead lines that start in place of the move, with the same colour
 */
public record Annotation(int ply, Quality quality, String comment, List<Variation> instead) {

  public Annotation {
    instead = List.copyOf(instead);
  }

  /** What SGF can say of a poor move, which viewers show as ?!, ? and ??. */
  public enum Quality {
    UNMARKED,
    DOUBTFUL,
    BAD,
    VERY_BAD
  }

  /** Moves of alternating colours, and a comment on the first. */
  public record Variation(String comment, List<Point> moves) {
    public Variation {
      moves = List.copyOf(moves);
    }
  }

  /** The game with these remarks. A move may have several. */
  public static GameTree tree(GameRecord game, List<Annotation> annotations) {
    return tree(GameTree.of(game), annotations);
  }

  /** The same for a tree's main line. Its own comments and variations are kept, and come first. */
  public static GameTree tree(GameTree tree, List<Annotation> annotations) {
    NodeTable old = tree.nodes();
    // The main line's nodes come first, so each one's number is its depth.
    IntList plies = new IntList();
    plies.add(0);
    for (int node = old.firstChild(0); node != NodeTable.NONE; node = old.firstChild(node)) {
      if (old.move(node) != null) {
        plies.add(node);
      }
    }
    // Nodes are added in pre-order, so the latest fork comes first.
    Deque<Annotation> waiting =
        annotations.stream()
            .sorted(Comparator.comparingInt(annotation -> -annotation.ply))
            .collect(Collectors.toCollection(ArrayDeque::new));
    NodeTable nodes = new NodeTable(GameTree.MAX_NODES);
    IntList forks = new IntList();
    for (int node = 0, depth = 0; node < old.size(); node++) {
      int copy = node == 0 ? 0 : nodes.add(depth, old.move(node));
      old.properties(node).forEach(kept -> nodes.addProperty(copy, kept.name(), kept.value()));
      if (old.nextSibling(node) != NodeTable.NONE) {
        forks.add(depth);
      }
      if (old.firstChild(node) != NodeTable.NONE) {
        depth++;
        continue;
      }
      depth = forks.size() == 0 ? -1 : forks.removeLast();
      while (!waiting.isEmpty() && plies.get(waiting.element().ply) > depth) {
        Annotation next = waiting.remove();
        next.addTo(nodes, plies.get(next.ply), tree.mainLine());
      }
    }
    return new GameTree(tree.mainLine(), nodes);
  }

  private void addTo(NodeTable nodes, int at, GameRecord game) {
    // SGF allows a move one judgement, and its author's stands.
    if (quality != Quality.UNMARKED
        && nodes.properties(at).stream().noneMatch(one -> one.name().matches("BM|DO|IT|TE"))) {
      if (quality == Quality.DOUBTFUL) {
        nodes.addProperty(at, "DO", "");
      } else {
        nodes.addProperty(at, "BM", quality == Quality.BAD ? "1" : "2");
      }
    }
    if (!comment.isEmpty()) {
      nodes.addProperty(at, "C", comment);
    }
    for (Variation variation : instead) {
      Color color = game.moves().get(ply - 1).color();
      for (int i = 0; i < variation.moves().size(); i++, color = color.opponent()) {
        int node = nodes.add(at + i, new Move(color, variation.moves().get(i)));
        if (i == 0) {
          nodes.addProperty(node, "C", variation.comment());
        }
      }
    }
  }
}
