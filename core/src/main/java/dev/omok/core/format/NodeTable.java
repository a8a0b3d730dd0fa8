package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The nodes of a {@link GameTree}, numbered in pre-order from the root, which is 0. A node has a
 * move and SGF properties. It takes 12 bytes, so the largest libraries fit in an ordinary heap.
 */
final class NodeTable {
  /** No node is anyone's sibling or child by this number, since it is the root's. */
  static final int NONE = 0;

  /** Room for a comment or a label on every node of the largest library that has them. */
  static final int MAX_TEXT = 32_000_000;

  /** A property with several values is several of these. */
  record Property(String name, String value) {}

  private final int maxNodes;
  private final List<@Nullable Move> distinctMoves = new ArrayList<>();
  private final Map<@Nullable Move, Integer> moveNumbers = new HashMap<>();

  // For each node:
  private final IntList moves = new IntList();
  private final IntList nextSiblings = new IntList();
  private final IntList lastProperties = new IntList();
  private final BitSet parents = new BitSet();

  // For each property, from 1: its node's property before it, and where its "name[value" ends.
  private final IntList earlierProperties = new IntList();
  private final IntList textEnds = new IntList();
  private final StringBuilder text = new StringBuilder();

  /** The nodes from the root to the one last added. */
  private final IntList path = new IntList();

  NodeTable(int maxNodes) {
    this.maxNodes = maxNodes;
    earlierProperties.add(0);
    textEnds.add(0);
    add(0, null);
  }

  /** Adds a last child to the node last added at the depth above, and gives its number. */
  int add(int depth, @Nullable Move move) {
    int node = size();
    if (depth < path.size()) {
      nextSiblings.set(path.get(depth), node);
    } else if (depth > 0) {
      parents.set(path.get(depth - 1));
    }
    path.truncate(depth);
    path.add(node);
    moves.add(number(move));
    nextSiblings.add(NONE);
    lastProperties.add(0);
    return node;
  }

  /** The ancestor at this depth of the node last added. */
  int lastAt(int depth) {
    return path.get(depth);
  }

  void setMove(int node, Move move) {
    moves.set(node, number(move));
  }

  /** Changes a move wherever it is played. */
  void replaceMove(Move from, Move to) {
    Collections.replaceAll(distinctMoves, from, to);
  }

  void addProperty(int node, String name, String value) {
    text.append(name).append('[').append(value);
    earlierProperties.add(lastProperties.get(node));
    lastProperties.set(node, textEnds.size());
    textEnds.add(text.length());
  }

  /** Refuses the tree, at this place, if it has grown past a limit. */
  void checkRoom(int line, int column) {
    if (size() > maxNodes || textEnds.size() > maxNodes + 1 || text.length() > MAX_TEXT) {
      throw new FormatException(
          Code.OVER_LIMIT,
          "A tree may have up to "
              + maxNodes
              + " nodes, as many comments, labels and marks, and "
              + MAX_TEXT
              + " characters in those.",
          line,
          column);
    }
  }

  /** Whether every property is written in ASCII. */
  boolean isAscii() {
    return Decoding.isAscii(text);
  }

  int size() {
    return moves.size();
  }

  @Nullable Move move(int node) {
    return distinctMoves.get(moves.get(node));
  }

  int firstChild(int node) {
    return parents.get(node) ? node + 1 : NONE;
  }

  int nextSibling(int node) {
    return nextSiblings.get(node);
  }

  /** A node's properties in the order in which they were added. */
  List<Property> properties(int node) {
    if (lastProperties.get(node) == 0) {
      return List.of();
    }
    List<Property> properties = new ArrayList<>();
    for (int at = lastProperties.get(node); at != 0; at = earlierProperties.get(at)) {
      int start = textEnds.get(at - 1);
      int bracket = text.indexOf("[", start);
      properties.add(
          new Property(
              text.substring(start, bracket), text.substring(bracket + 1, textEnds.get(at))));
    }
    Collections.reverse(properties);
    return properties;
  }

  private int number(@Nullable Move move) {
    Integer known = moveNumbers.putIfAbsent(move, distinctMoves.size());
    if (known != null) {
      return known;
    }
    distinctMoves.add(move);
    return distinctMoves.size() - 1;
  }
}
