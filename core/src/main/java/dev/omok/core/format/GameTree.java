package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game with its variations, comments, labels and marks. It is immutable. The root has no move,
 * and the first child at each fork continues the main line.
 */
public final class GameTree {
  /** Enough for any RenLib library of up to 24 MiB. */
  public static final int MAX_NODES = 13_000_000;

  /** The properties that make a point empty, black and white: 0, 1 and 2 in a grid. */
  private static final List<String> SET_UP = List.of("AE", "AB", "AW");

  /** A symbol drawn on a point. */
  public enum Mark implements Named {
    CROSS("MA"),
    CIRCLE("CR"),
    SQUARE("SQ"),
    TRIANGLE("TR");

    private final String property;

    Mark(String property) {
      this.property = property;
    }
  }

  private final GameRecord mainLine;
  private final NodeTable nodes;

  GameTree(GameRecord mainLine, NodeTable nodes) {
    this.mainLine = mainLine;
    this.nodes = nodes;
  }

  /** A game as a tree without forks. */
  public static GameTree of(GameRecord game) {
    return of(game, List.of());
  }

  /**
   * The same, with comments and labels. Several remarks on one move become lines of its comment.
   */
  public static GameTree of(GameRecord game, List<Remark> remarks) {
    NodeTable nodes = new NodeTable(MAX_NODES);
    for (Color color : Color.values()) {
      for (Point stone : game.setup().stones(color)) {
        nodes.addProperty(0, "A" + SgfValues.letter(color), SgfValues.text(stone));
      }
    }
    if (game.turn() != null) {
      nodes.addProperty(0, "PL", SgfValues.letter(game.turn()));
    }
    for (int ply = 1; ply <= game.moves().size(); ply++) {
      nodes.add(ply, game.moves().get(ply - 1));
      if (!game.times().isEmpty()) {
        addTime(nodes, ply, game.moves().get(ply - 1).color(), game.times().get(ply - 1));
      }
    }
    for (Remark remark : remarks) {
      int node = Objects.checkIndex(remark.ply(), nodes.size());
      nodes.addProperty(node, "C", remark.comment());
      for (int i = 0; i < remark.numbered().size(); i++) {
        nodes.addProperty(node, "LB", SgfValues.text(remark.numbered().get(i)) + ":" + (i + 1));
      }
    }
    return new GameTree(game, nodes);
  }

  private static void addTime(NodeTable nodes, int node, Color color, MoveTime time) {
    nodes.addProperty(node, SgfValues.TIME_SPENT, SgfValues.text(time.spent()));
    if (time.left() != null) {
      nodes.addProperty(node, SgfValues.timeLeft(color), SgfValues.text(time.left()));
    }
  }

  /** The first variation at every fork, with the size, rule, names and result of the whole. */
  public GameRecord mainLine() {
    return mainLine;
  }

  public Node root() {
    return new Node(0);
  }

  /** How many nodes there are, the root included. */
  public int nodeCount() {
    return nodes.size();
  }

  NodeTable nodes() {
    return nodes;
  }

  /** A position in the tree, and what is said of it. */
  public final class Node {
    private final int number;

    private Node(int number) {
      this.number = number;
    }

    /** The move that led here; null at the root, and in a node that only comments or sets up. */
    public @Nullable Move move() {
      return nodes.move(number);
    }

    /** The continuations, the main one first. */
    public List<Node> children() {
      List<Node> children = new ArrayList<>();
      for (int at = nodes.firstChild(number); at != NodeTable.NONE; at = nodes.nextSibling(at)) {
        children.add(new Node(at));
      }
      return Collections.unmodifiableList(children);
    }

    /** Empty if there is none. Lines end in LF. */
    public String comment() {
      return String.join("\n", values("C"));
    }

    /** The texts that are written on points of this position. */
    public Map<Point, String> labels() {
      Map<Point, String> labels = new LinkedHashMap<>();
      for (String label : values("LB")) {
        String[] parts = label.split(":", 2);
        Point point = SgfValues.point(parts[0].strip());
        if (point != null && parts.length == 2) {
          labels.putIfAbsent(point, parts[1]);
        }
      }
      return Collections.unmodifiableMap(labels);
    }

    /** The symbols that are drawn on points of this position. */
    public Map<Point, Mark> marks() {
      Map<Point, Mark> marks = new LinkedHashMap<>();
      for (Mark mark : Mark.values()) {
        for (String points : values(mark.property)) {
          SgfValues.points(points.strip()).forEach(point -> marks.putIfAbsent(point, mark));
        }
      }
      return Collections.unmodifiableMap(marks);
    }

    /** Whether stones are added or taken away here, other than by a move. */
    public boolean setsUp() {
      return SET_UP.stream().anyMatch(property -> !values(property).isEmpty());
    }

    /** A board with the stones that are added and taken away here, before this node's move. */
    public Board setUp(Board before) {
      int[][] cells = new int[before.rows()][before.cols()];
      for (Color color : Color.values()) {
        before.stones(color).forEach(at -> cells[at.row() - 1][at.col() - 1] = color.number());
      }
      for (String property : SET_UP) {
        values(property).stream()
            .flatMap(points -> SgfValues.points(points.strip()).stream())
            .filter(before::contains)
            .forEach(at -> cells[at.row() - 1][at.col() - 1] = SET_UP.indexOf(property));
      }
      return Board.of(cells);
    }

    /** The values of an SGF property, other than a move or a fact of the whole game. */
    List<String> values(String property) {
      List<NodeTable.Property> all = nodes.properties(number);
      return all.isEmpty()
          ? List.of()
          : all.stream()
              .filter(one -> one.name().equals(property))
              .map(NodeTable.Property::value)
              .toList();
    }

    List<NodeTable.Property> properties() {
      return nodes.properties(number);
    }

    boolean isAnnotated() {
      return !nodes.properties(number).isEmpty();
    }

    private GameTree tree() {
      return GameTree.this;
    }

    @Override
    @SuppressWarnings(
        "ReferenceEquality") // Comparing whole trees would make nodes useless as keys.
    public boolean equals(@Nullable Object other) {
      return other instanceof Node node && number == node.number && tree() == node.tree();
    }

    @Override
    public int hashCode() {
      return number;
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameTree tree
        && mainLine.equals(tree.mainLine)
        && nodeCount() == tree.nodeCount()
        && IntStream.range(0, nodeCount()).allMatch(node -> isSameNode(node, tree.nodes));
  }

  private boolean isSameNode(int node, NodeTable others) {
    return Objects.equals(nodes.move(node), others.move(node))
        && nodes.firstChild(node) == others.firstChild(node)
        && nodes.nextSibling(node) == others.nextSibling(node)
        && nodes.properties(node).equals(others.properties(node));
  }

  @Override
  public int hashCode() {
    return 31 * mainLine.hashCode() + nodeCount();
  }
}
