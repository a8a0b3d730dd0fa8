package dev.omok.server.study;

import dev.omok.core.board.Board;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.GameTree.Node;
import dev.omok.core.format.Move;
import dev.omok.server.picture.Sequence;
import java.util.ArrayList;
import java.util.List;

/** One place in a study: the way to its position, and what is said there. */
record Scene(Sequence sequence, String comment) {
  /**
   * A set-up, since the moves after it may be a problem's answer. Otherwise the first comment, with
   * the first position of the main line that has stones and a comment, or else with its last.
   */
  static Scene opening(GameTree tree) {
    Scene start = atPly(tree, 0);
    if (!start.sequence().board().equals(Board.empty(tree.mainLine().size()))) {
      return start;
    }
    List<Node> line = mainLine(tree);
    int place = 0;
    while (place < line.size() - 1
        && (line.get(place).move() == null || line.get(place).comment().isBlank())) {
      place++;
    }
    String first =
        line.stream().map(Node::comment).filter(text -> !text.isBlank()).findFirst().orElse("");
    return new Scene(at(tree, line.subList(0, place + 1)).sequence(), first);
  }

  /** After so many moves of the main line, and any nodes that follow with no move and no fork. */
  static Scene atPly(GameTree tree, int ply) {
    List<Node> line = mainLine(tree);
    int place = 0;
    for (int moves = 0; place < line.size() - 1; place++) {
      boolean moveFollows = line.get(place + 1).move() != null;
      if (moves >= ply && (moveFollows || line.get(place).children().size() > 1)) {
        break;
      }
      moves += moveFollows ? 1 : 0;
    }
    return at(tree, line.subList(0, place + 1));
  }

  /**
   * @param path which child to take at each step, from 0, as in "0.0.2"; it is followed as far as
   *     it leads
   */
  static Scene along(GameTree tree, String path) {
    List<Node> nodes = new ArrayList<>(List.of(tree.root()));
    for (String step : path.split("\\.", -1)) {
      List<Node> children = nodes.get(nodes.size() - 1).children();
      if (!step.matches("\\d{1,6}") || Integer.parseInt(step) >= children.size()) {
        break;
      }
      nodes.add(children.get(Integer.parseInt(step)));
    }
    return at(tree, nodes);
  }

  private static List<Node> mainLine(GameTree tree) {
    List<Node> line = new ArrayList<>();
    for (List<Node> next = List.of(tree.root()); !next.isEmpty(); next = next.get(0).children()) {
      line.add(next.get(0));
    }
    return line;
  }

  private static Scene at(GameTree tree, List<Node> path) {
    GameRecord game = tree.mainLine();
    Board setup = Board.empty(game.size());
    List<Move> moves = new ArrayList<>();
    for (Node node : path) {
      if (node.setsUp()) {
        setup = node.setUp(new Sequence(setup, game.rule(), moves).board());
        moves.clear();
      }
      if (node.move() != null) {
        moves.add(node.move());
      }
    }
    return new Scene(new Sequence(setup, game.rule(), moves), path.get(path.size() - 1).comment());
  }
}
