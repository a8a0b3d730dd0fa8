package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.omok.core.board.Point;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a tree as a RenLib library, which has no place for the names. */
final class RenLibWriter {
  private static final List<String> SET_UP = List.of("AB", "AW", "AE");

  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private final Charset charset;
  private final int line;
  private final RenLibFacts facts;

  private RenLibWriter(GameRecord game, Charset charset, int line) {
    this.facts = new RenLibFacts(game.rule(), game.result());
    this.charset = charset;
    this.line = line;
  }

  static byte[] write(GameTree tree, Charset charset, int line) {
    RenLibWriter writer = new RenLibWriter(tree.mainLine(), charset, line);
    if (tree.mainLine().size() != RenLib.SIZE) {
      throw writer.cannotHold("a board other than " + RenLib.SIZE + "x" + RenLib.SIZE);
    }
    writer.file.writeBytes(RenLib.HEADER.getBytes(ISO_8859_1));
    writer.write(tree.root(), 0, 0, "");
    if (firstMoves(tree.root()) > tree.mainLine().moves().size()) {
      throw writer.cannotHold("a variation that goes on where the game has ended");
    }
    return writer.file.toByteArray();
  }

  /** How long the library's main line is. It has no way to stop where another line goes on. */
  private static int firstMoves(GameTree.Node node) {
    List<GameTree.Node> next = movesAfter(node, new ArrayList<>());
    return next.isEmpty() ? 0 : 1 + firstMoves(next.get(0));
  }

  /** Writes a node and all below it. Its parent decides its first flags and its label. */
  private void write(GameTree.Node node, int depth, int flags, String label) {
    Move move = node.move();
    if (move != null && move.color() != GameRecord.colorOfTurn(depth - 1)) {
      throw cannotHold("move " + depth + " of a variation, which is out of turn");
    }
    if (depth > RenLib.MAX_DEPTH) {
      throw cannotHold("a variation of more than " + RenLib.MAX_DEPTH + " moves");
    }
    List<GameTree.Node> annotated = new ArrayList<>();
    List<GameTree.Node> children = movesAfter(node, annotated);
    Map<Point, String> labels = new LinkedHashMap<>();
    Set<Point> marks = new HashSet<>();
    for (GameTree.Node one : annotated) {
      checkHoldable(one);
      one.marks().keySet().stream().filter(RenLib::isOnBoard).forEach(marks::add);
      labels.putAll(one.labels());
      flags |= one.values(RenLib.START_PROPERTY).isEmpty() ? 0 : RenLib.START;
    }
    marks.stream().sorted().forEach(point -> labels.putIfAbsent(point, ""));
    labels.keySet().removeIf(point -> !RenLib.isOnBoard(point));
    flags |= children.isEmpty() && labels.isEmpty() ? RenLib.NO_CHILD : 0;
    String comment = depth == 0 ? facts.addedTo(comment(annotated)) : comment(annotated);
    writeNode(move == null ? null : move.point(), flags, comment, label);
    writeChildren(children, depth + 1, labels, marks);
  }

  /**
   * A label or mark on a point that is not played next gets a node of its own, which is no move.
   */
  private void writeChildren(
      List<GameTree.Node> children, int depth, Map<Point, String> labels, Set<Point> marks) {
    for (int i = 0; i < children.size(); i++) {
      Point point = Objects.requireNonNull(children.get(i).move()).point();
      String label = Objects.requireNonNullElse(labels.remove(point), "");
      boolean more = i + 1 < children.size() || !labels.isEmpty();
      write(children.get(i), depth, flags(more, marks.remove(point)), label);
    }
    int left = labels.size();
    for (Map.Entry<Point, String> label : labels.entrySet()) {
      int flags = flags(--left > 0, marks.contains(label.getKey()));
      writeNode(label.getKey(), flags | RenLib.NOT_A_MOVE | RenLib.NO_CHILD, "", label.getValue());
    }
  }

  private static int flags(boolean siblingFollows, boolean marked) {
    return (siblingFollows ? RenLib.SIBLING : 0) | (marked ? RenLib.MARKED : 0);
  }

  /**
   * The next moves, looking through nodes that have none, which RenLib lacks.
   *
   * @param annotated gets the node and those looked through, if they say anything
   */
  private static List<GameTree.Node> movesAfter(GameTree.Node node, List<GameTree.Node> annotated) {
    List<GameTree.Node> moves = new ArrayList<>();
    Deque<GameTree.Node> coming = new ArrayDeque<>();
    for (GameTree.Node next = node; next != null; next = coming.poll()) {
      if (next.move() != null && !next.equals(node)) {
        moves.add(next);
        continue;
      }
      if (next.isAnnotated()) {
        annotated.add(next);
      }
      List<GameTree.Node> children = next.children();
      for (int i = children.size() - 1; i >= 0; i--) {
        coming.push(children.get(i));
      }
    }
    return moves;
  }

  private void checkHoldable(GameTree.Node node) {
    if (SET_UP.stream().anyMatch(property -> !node.values(property).isEmpty())) {
      throw cannotHold("set-up stones");
    }
    if (!node.values("B").isEmpty() || !node.values("W").isEmpty()) {
      throw cannotHold("a variation with a move that is not a point");
    }
  }

  /** The node's name is the title, and is left out of the body if the comment starts with it. */
  private static String comment(List<GameTree.Node> annotated) {
    if (annotated.isEmpty()) {
      return "";
    }
    String title =
        annotated.stream().flatMap(node -> node.values("N").stream()).findFirst().orElse("");
    String body =
        annotated.stream()
            .flatMap(node -> node.values("C").stream())
            .collect(Collectors.joining("\n"));
    if (!title.isEmpty() && (body + "\n").startsWith(title + "\n")) {
      body = body.substring(Math.min(body.length(), title.length() + 1));
    }
    return body.isEmpty() ? title : title + RenLib.END_OF_TITLE + body;
  }

  private void writeNode(@Nullable Point point, int flags, String comment, String label) {
    if (point != null && !RenLib.isOnBoard(point)) {
      throw cannotHold("a move that is off the board");
    }
    file.write(RenLib.code(point));
    file.write(
        flags | (comment.isEmpty() ? 0 : RenLib.COMMENT) | (label.isEmpty() ? 0 : RenLib.EXTENDED));
    if (!label.isEmpty()) {
      file.write(0);
      file.write(RenLib.LABEL >> Byte.SIZE);
    }
    writeText(comment);
    writeText(label);
  }

  private void writeText(String text) {
    if (text.isEmpty()) {
      return;
    }
    byte[] bytes = (text.replace('\0', ' ').replace("\n", "\r\n") + "\0").getBytes(charset);
    if (!charset.newEncoder().canEncode(text)) {
      throw cannotHold("the text " + FormatException.quote(text) + " in " + charset.name());
    }
    if (IntStream.range(0, bytes.length - 1).anyMatch(i -> bytes[i] == 0)) {
      throw cannotHold("text in " + charset.name());
    }
    file.writeBytes(bytes);
    if (file.size() % 2 == 1) {
      file.write(0);
    }
  }

  private FormatException cannotHold(String what) {
    return Format.LIB.cannotHold(what, line);
  }
}
