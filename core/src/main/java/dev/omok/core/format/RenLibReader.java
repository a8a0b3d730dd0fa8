package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Warning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a RenLib library as one game's tree. RenLib shows a move's label and mark on the board
 * before that move, so in the tree they belong to its parent, as in SGF.
 */
final class RenLibReader {
  /** The largest libraries that players share have 22 MB. */
  static final int MAX_BYTES = 24 << 20;

  private final RenLibNodes node;
  private final @Nullable NodeTable tree;
  private final List<@Nullable Point> mainLine = new ArrayList<>();

  /** The depth of each sibling that is still to come. */
  private final IntList siblings = new IntList();

  private @Nullable RenLibFacts stated;
  private boolean onMainLine = true;
  private boolean closed;
  private int depth;

  private RenLibReader(byte[] file, Hints hints, boolean escaping) {
    node = new RenLibNodes(file, Objects.requireNonNullElse(hints.charset(), UTF_8), escaping);
    tree = hints.maxTreeNodes() == 0 ? null : new NodeTable(hints.maxTreeNodes());
  }

  static Entry read(byte[] file, Hints hints) {
    if (file.length > MAX_BYTES) {
      throw new FormatException(
          Code.OVER_LIMIT, "A RenLib library may have up to " + MAX_BYTES + " bytes.", 1, 1);
    }
    if (file.length < RenLib.HEADER.length()) {
      throw new FormatException(
          Code.BAD_RECORD, "This RenLib library ends inside its header; it is cut off.", 1, 1);
    }
    RenLibReader reader = new RenLibReader(file, hints, false);
    Entry read = reader.game(hints);
    return reader.node.hasStrayBytes() ? new RenLibReader(file, hints, true).game(hints) : read;
  }

  private Entry game(Hints hints) {
    for (boolean first = true; node.next(); first = false) {
      // The root is written only where the library has more than one first move, or says something.
      depth = first && node.point() == null ? 0 : Math.max(depth, 1);
      readNode();
    }
    RenLibFacts facts = Objects.requireNonNullElse(stated, RenLibFacts.USUAL);
    GameRecord game =
        GameRecord.of(RenLib.SIZE, hints.ruleOr(facts.rule()), mainLine).withResult(facts.result());
    Warning cutOff =
        new Warning("cut-off", "The file ends before its last variation; it may be cut off.");
    return node.explain(
        new Entry.Game(
            game,
            1,
            Provenance.of(hints, stated != null, true).with(closed || depth <= 1 ? null : cutOff),
            tree == null ? null : new GameTree(game, tree)));
  }

  private void readNode() {
    if (closed) {
      throw node.error(Code.BAD_RECORD, "More follows the last variation; the file is damaged.");
    }
    if (depth > RenLib.MAX_DEPTH) {
      throw node.error(
          Code.OVER_LIMIT, "A library's lines may have up to " + RenLib.MAX_DEPTH + " moves.");
    }
    Point point = node.point();
    boolean leaf = node.has(RenLib.NO_CHILD);
    boolean isMove = depth > 0 && !(leaf && node.has(RenLib.NOT_A_MOVE));
    if (isMove && onMainLine && depth > mainLine.size()) {
      mainLine.add(point);
      onMainLine = !leaf;
    }
    String comment = node.comment();
    RenLibFacts facts = depth == 0 ? RenLibFacts.in(comment) : null;
    if (facts != null) {
      stated = facts;
      comment = RenLibFacts.removedFrom(comment);
    }
    if (tree != null) {
      addTo(tree, point, isMove, comment);
    }
    if (node.has(RenLib.SIBLING)) {
      siblings.add(depth);
    }
    closed = leaf && siblings.size() == 0;
    int next = leaf && !closed ? siblings.removeLast() : depth + 1;
    onMainLine &= next >= depth;
    depth = next;
  }

  private void addTo(NodeTable nodes, @Nullable Point point, boolean isMove, String comment) {
    int parent = nodes.lastAt(Math.max(0, depth - 1));
    int added =
        isMove ? nodes.add(depth, new Move(GameRecord.colorOfTurn(depth - 1), point)) : parent;
    addComment(nodes, added, comment);
    if (node.has(RenLib.START)) {
      nodes.addProperty(added, RenLib.START_PROPERTY, "1");
    }
    String label = node.label();
    if (point != null && !label.isEmpty()) {
      nodes.addProperty(parent, "LB", SgfValues.text(point) + ":" + label);
    }
    if (point != null && node.has(RenLib.MARKED)) {
      nodes.addProperty(parent, "MA", SgfValues.text(point));
    }
    nodes.checkRoom(1, node.column());
  }

  /**
   * The title is the comment's first line, so that any viewer shows it, and the node's name too.
   */
  private static void addComment(NodeTable nodes, int at, String text) {
    int end = text.indexOf(RenLib.END_OF_TITLE);
    String title = end < 0 ? text : text.substring(0, end);
    String body = end < 0 ? "" : text.substring(end + 1);
    if (!title.isEmpty()) {
      nodes.addProperty(at, "N", title);
    }
    if (!title.isEmpty() || !body.isEmpty()) {
      nodes.addProperty(at, "C", title + (title.isEmpty() || body.isEmpty() ? "" : "\n") + body);
    }
  }
}
