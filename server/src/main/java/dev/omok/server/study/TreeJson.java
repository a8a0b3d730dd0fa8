package dev.omok.server.study;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Move;
import dev.omok.core.rules.Rule;
import dev.omok.json.CoreJson;
import dev.omok.server.check.Shapes;
import dev.omok.server.platform.http.Json;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A tree as JSON. Its nodes are a flat list, since nesting a long game would overrun parsers. */
record TreeJson(GameTree tree) implements Json.Members {

  /**
   * What is written, for the OpenAPI document. The root comes first, and a node before its
   * children.
   */
  record Tree(int size, Rule rule, Shapes.Setup setup, List<TreeNode> nodes) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record TreeNode(
      @Nullable Integer parent,
      @Nullable Color color,
      @Nullable Point point,
      @Nullable String comment,
      @Nullable List<Sign> labels,
      @Nullable List<Sign> marks) {}

  record Sign(int row, int col, String text) {}

  private record Pending(GameTree.Node node, int parent) {}

  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    GameRecord game = tree.mainLine();
    json.writeNumberField("size", game.size());
    json.writeStringField("rule", game.rule().id());
    json.writeObjectFieldStart("setup");
    for (Color color : Color.values()) {
      json.writeFieldName(color.id());
      CoreJson.points(json, game.setup().stones(color));
    }
    json.writeEndObject();
    json.writeArrayFieldStart("nodes");
    Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(tree.root(), -1)));
    for (int number = 0; !pending.isEmpty(); number++) {
      Pending next = pending.pop();
      write(json, next.node(), next.parent());
      List<GameTree.Node> children = next.node().children();
      for (int i = children.size() - 1; i >= 0; i--) {
        pending.push(new Pending(children.get(i), number));
      }
    }
    json.writeEndArray();
  }

  /** A library has tens of thousands of nodes, so what a node lacks is left out. */
  private static void write(JsonGenerator json, GameTree.Node node, int parent) throws IOException {
    json.writeStartObject();
    if (parent >= 0) {
      json.writeNumberField("parent", parent);
    }
    Move move = node.move();
    if (move != null) {
      json.writeStringField("color", move.color().id());
      json.writeFieldName("point");
      CoreJson.point(json, move.point());
    }
    if (!node.comment().isEmpty()) {
      json.writeStringField("comment", node.comment());
    }
    onPoints(json, "labels", node.labels(), label -> label);
    onPoints(json, "marks", node.marks(), Named::id);
    json.writeEndObject();
  }

  private static <T> void onPoints(
      JsonGenerator json, String name, Map<Point, T> signs, Function<T, String> text)
      throws IOException {
    if (signs.isEmpty()) {
      return;
    }
    json.writeArrayFieldStart(name);
    for (Map.Entry<Point, T> sign : signs.entrySet()) {
      json.writeStartObject();
      json.writeNumberField("row", sign.getKey().row());
      json.writeNumberField("col", sign.getKey().col());
      json.writeStringField("text", text.apply(sign.getValue()));
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
