package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lays every {@link Family}'s figures on boards, in each symmetry and colour. */
record DesignedBoards(Rule rule, int size) {
  /** The four corners, the middles of the four edges, and the centre, row by row. */
  private static final int PLACES = 9;

  /**
   * Free points between figures that share a board, so that neither changes what the other tests.
   */
  private static final int CLEARANCE = 2;

  /** The empty board, then one from each family in turn, so that a short test set is varied too. */
  List<Board> all() {
    List<List<Board>> families = Stream.of(Family.values()).map(this::of).toList();
    int longest = families.stream().mapToInt(List::size).max().orElseThrow();
    Set<Board> boards = new LinkedHashSet<>(List.of(Board.empty(size)));
    for (int i = 0; i < longest; i++) {
      for (List<Board> family : families) {
        if (i < family.size()) {
          boards.add(family.get(i));
        }
      }
    }
    return List.copyOf(boards);
  }

  /**
   * A figure that wins needs a board of its own. Those that do not win share boards, since a judge
   * that sees a five in any of them gives a wrong answer.
   */
  List<Board> of(Family family) {
    List<Board> won = new ArrayList<>();
    List<Board> shared = new ArrayList<>();
    for (Figure figure : placed(family)) {
      Board alone = figure.on(Board.empty(size));
      if (!isWon(alone)) {
        share(figure, shared);
      } else if (TestSet.hasOneAnswer(alone, rule)) {
        won.add(alone);
      }
    }
    return Stream.concat(shared.stream(), won.stream()).toList();
  }

  private List<Figure> placed(Family family) {
    List<Figure> images =
        family.figures(size).stream()
            .flatMap(Figure::images)
            .filter(image -> image.lastRow() <= size && image.lastCol() <= size)
            .flatMap(image -> Stream.of(image, image.withColorsSwapped()))
            .distinct()
            .toList();
    Set<Figure> placed = new LinkedHashSet<>();
    for (int round = 0; round < (family.goesEverywhere() ? PLACES : 1); round++) {
      for (int i = 0; i < images.size(); i++) {
        placed.add(at(images.get(i), (round + i) % PLACES));
      }
    }
    return List.copyOf(placed);
  }

  private Figure at(Figure image, int place) {
    int halvesDown = place / 3;
    int halvesRight = place % 3;
    return image.moved(
        (size - image.lastRow()) * halvesDown / 2, (size - image.lastCol()) * halvesRight / 2);
  }

  /** Adds a figure to the first board that has room for it, or to a new one. */
  private void share(Figure figure, List<Board> boards) {
    for (int i = 0; i < boards.size(); i++) {
      Board board = boards.get(i);
      if (figure.stones().keySet().stream().allMatch(stone -> isClearAround(stone, board))) {
        boards.set(i, figure.on(board));
        return;
      }
    }
    boards.add(figure.on(Board.empty(size)));
  }

  private static boolean isClearAround(Point stone, Board board) {
    for (int rows = -CLEARANCE; rows <= CLEARANCE; rows++) {
      for (int cols = -CLEARANCE; cols <= CLEARANCE; cols++) {
        if (board.at(new Point(stone.row() + rows, stone.col() + cols)).isPresent()) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean isWon(Board board) {
    return rule.judge(board).winner().isPresent();
  }
}
