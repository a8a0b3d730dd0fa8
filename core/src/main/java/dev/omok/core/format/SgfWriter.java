package dev.omok.core.format;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes SGF, which has a place for everything in a tree. */
final class SgfWriter {
  private static final int NODES_PER_LINE = 12;

  /** Past this, the next value starts a line, so that none outgrows a reader's limit. */
  private static final int LONG_LINE = 1000;

  /** The text is handed on in pieces of about this many characters. */
  private static final int PIECE = 8 << 10;

  private final GameRecord game;
  private final NodeTable nodes;
  private final Consumer<String> out;
  private final StringBuilder sgf = new StringBuilder();
  private int lineStart;
  private int nodesInLine;

  private SgfWriter(GameTree tree, Consumer<String> out) {
    this.game = tree.mainLine();
    this.nodes = tree.nodes();
    this.out = out;
  }

  /** Gives {@code out} nothing if the tree is refused. */
  static void write(GameTree tree, int line, Consumer<String> out) {
    List<Move> moves = tree.mainLine().moves();
    for (int i = 0; i < moves.size(); i++) {
      Point point = moves.get(i).point();
      if (point != null && !SgfValues.canSpell(point, tree.mainLine().size())) {
        throw Format.SGF.cannotHold("move " + (i + 1) + ", which is off the board", line);
      }
    }
    SgfWriter writer = new SgfWriter(tree, out);
    writer.writeRoot(tree.root().values("RE").isEmpty());
    writer.writeVariations();
  }

  private void writeRoot(boolean needsResult) {
    sgf.append("(;FF[4]GM[4]CA[UTF-8]");
    property("SZ", String.valueOf(game.size()));
    property("RU", RuleNames.title(game.rule()));
    property("PB", game.names().black());
    property("PW", game.names().white());
    property("RE", game.result() != null && needsResult ? SgfValues.text(game.result()) : null);
    property("DT", game.info().date());
    property("EV", game.info().event());
    property("RO", game.info().round());
    property("PC", game.info().place());
    property("GC", game.info().note());
    property("ON", game.info().opening());
    properties(0);
  }

  /** The nodes are in SGF's own order, so only the brackets have to be worked out. */
  private void writeVariations() {
    IntList open = new IntList();
    for (int node = 1; node < nodes.size(); node++) {
      boolean laterSibling = nodes.firstChild(node - 1) == NodeTable.NONE;
      for (boolean closing = laterSibling; closing; ) {
        sgf.append(')');
        closing = nodes.nextSibling(open.removeLast()) != node;
      }
      boolean variation = laterSibling || nodes.nextSibling(node) != NodeTable.NONE;
      if (variation || node == 1 || nodesInLine == NODES_PER_LINE) {
        newLine();
      }
      if (variation) {
        open.add(node);
      }
      sgf.append(variation ? "(;" : ";");
      writeNode(node);
    }
    out.accept(sgf.append(")".repeat(open.size() + 1)).append('\n').toString());
  }

  private void writeNode(int node) {
    nodesInLine++;
    Move move = nodes.move(node);
    if (move != null) {
      property(
          SgfValues.letter(move.color()), move.point() == null ? "" : SgfValues.text(move.point()));
    }
    properties(node);
  }

  /** A node names each property once, before all its values. A comment has only one. */
  private void properties(int node) {
    Map<String, List<String>> byName = new LinkedHashMap<>();
    for (NodeTable.Property property : nodes.properties(node)) {
      byName.computeIfAbsent(property.name(), name -> new ArrayList<>()).add(property.value());
    }
    byName.forEach(
        (name, values) -> {
          if (name.equals("AB") || name.equals("AW")) {
            newLine();
          }
          List<String> written = name.equals("C") ? List.of(String.join("\n", values)) : values;
          for (int i = 0; i < written.size(); i++) {
            property(i == 0 ? name : "", written.get(i));
          }
        });
  }

  private void property(String name, @Nullable String value) {
    if (value == null) {
      return;
    }
    if (sgf.length() - lineStart > LONG_LINE) {
      newLine();
    }
    sgf.append(name).append('[');
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      // SGF asks only for ] and \ to be escaped. With [ too, no name can pose as a CA[...].
      sgf.append(c == '[' || c == ']' || c == '\\' ? "\\" : "").append(c);
    }
    sgf.append(']');
  }

  private void newLine() {
    sgf.append('\n');
    if (sgf.length() > PIECE) {
      out.accept(sgf.toString());
      sgf.setLength(0);
    }
    lineStart = sgf.length();
    nodesInLine = 0;
  }
}
