package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.Comparator;
import java.util.List;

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
    NodeTable nodes = GameTree.of(game).nodes();
    // Nodes are added in pre-order, so the latest fork comes first.
    annotations.stream()
        .sorted(Comparator.comparingInt(annotation -> -annotation.ply))
        .forEachOrdered(annotation -> annotation.addTo(nodes, game));
    return new GameTree(game, nodes);
  }

  private void addTo(NodeTable nodes, GameRecord game) {
    if (quality == Quality.DOUBTFUL) {
      nodes.addProperty(ply, "DO", "");
    } else if (quality != Quality.UNMARKED) {
      nodes.addProperty(ply, "BM", quality == Quality.BAD ? "1" : "2");
    }
    if (!comment.isEmpty()) {
      nodes.addProperty(ply, "C", comment);
    }
    for (Variation variation : instead) {
      Color color = game.moves().get(ply - 1).color();
      for (int i = 0; i < variation.moves().size(); i++, color = color.opponent()) {
        int node = nodes.add(ply + i, new Move(color, variation.moves().get(i)));
        if (i == 0) {
          nodes.addProperty(node, "C", variation.comment());
        }
      }
    }
  }
}
