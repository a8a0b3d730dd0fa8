package dev.omok.core.format;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import java.util.Objects;
import java.util.Set;

/**
 * Gathers every node of an SGF tree, with the properties that its main line's record leaves out.
 */
final class SgfTree {
  /** These describe the file that was read, and would be wrong in another. */
  private static final Set<String> OF_THE_FILE = Set.of("FF", "GM", "CA", "AP");

  private final NodeTable nodes;

  /** The depth at which each open variation forks. */
  private final IntList forks = new IntList();

  /** The current node's depth; -1 before the root. */
  private int depth = -1;

  private boolean afterBracket;

  SgfTree(int maxNodes) {
    nodes = new NodeTable(maxNodes);
  }

  /** Takes a bracket or a semicolon inside the tree. Any other mark is passed over. */
  void punctuate(Token mark) {
    switch (mark.text()) {
      case "(" -> forks.add(depth);
      case ")" -> closeVariation(mark);
      case ";" -> addNode(mark);
      default -> {
        return;
      }
    }
    afterBracket = !mark.text().equals(";");
  }

  /** An empty variation gets a node, because the main line ends in it if it is the first. */
  private void closeVariation(Token bracket) {
    if (forks.size() == 0) {
      return;
    }
    int fork = forks.removeLast();
    if (nodes.size() - 1 == nodes.lastAt(fork)) {
      addNode(bracket);
    }
    depth = fork;
  }

  private void addNode(Token place) {
    afterBracket = false;
    if (++depth > 0) {
      nodes.add(depth, null);
      nodes.checkRoom(place.line(), place.column());
    }
  }

  void add(String property, Token value, boolean mainLine) {
    if (value.text().length() > SgfTokens.MAX_VALUE) {
      throw value.error(
          Code.OVER_LIMIT, "A comment may have up to " + SgfTokens.MAX_VALUE + " characters.");
    }
    if (afterBracket) {
      // Its semicolon is missing. The node before the bracket may be on another line of play.
      addNode(value);
    }
    boolean isMove = property.equals("B") || property.equals("W");
    if (!(isMove && addMove(property, value.text().strip())) && isKept(property, mainLine)) {
      nodes.addProperty(nodes.lastAt(depth), property, value.text());
    }
    nodes.checkRoom(value.line(), value.column());
  }

  GameTree build(GameRecord mainLine, String statedResult) {
    if (mainLine.size() <= SgfValues.LARGEST_WITH_TT_PASS) {
      for (Color color : Color.values()) {
        nodes.replaceMove(new Move(color, SgfValues.TT), new Move(color, null));
      }
    }
    if (SgfValues.saysMore(statedResult)
        && Objects.equals(mainLine.result(), SgfValues.result(statedResult))) {
      nodes.addProperty(0, "RE", statedResult);
    }
    return new GameTree(mainLine, nodes);
  }

  /** False for a value that is no move. In a side variation, that is kept as it was written. */
  private boolean addMove(String color, String text) {
    Point point = SgfValues.point(text);
    if (point == null && !SgfValues.isPass(text)) {
      return SgfValues.isResignation(text);
    }
    Move move = new Move(Objects.requireNonNull(SgfValues.color(color)), point);
    int node = nodes.lastAt(depth);
    if (depth == 0 || nodes.move(node) != null) {
      nodes.add(++depth, move);
    } else {
      nodes.setMove(node, move);
    }
    return true;
  }

  /** A name such as "5A" is not kept, because it stops stricter readers. */
  private boolean isKept(String property, boolean mainLine) {
    return !OF_THE_FILE.contains(property)
        && !(SgfGame.FACTS.contains(property) && (mainLine || depth == 0))
        && property.chars().allMatch(c -> c >= 'A' && c <= 'Z');
  }
}
