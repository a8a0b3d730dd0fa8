package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays every {@link Family}'s figures on boards, in each symmetry and colour. */
record DesignedBoards(Rule rule, int size) {
  /**
   * The corners, which try two bounds at once; then the middles of the edges, and the centre. The
   * nine are numbered row by row.
   */
  private static final List<Integer> PLACES = List.of(0, 8, 2, 6, 1, 7, 3, 5, 4);

  /**
   * Free points between figures that share a board, so that neither changes what the other tests.
   */
  private static final int CLEARANCE = 2;

  /** The empty board, then a few from each family in turn, so that a short test set tells much. */
  List<Board> all() {
    Map<Family, Iterator<Board>> families = new EnumMap<>(Family.class);
    Stream.of(Family.values()).forEach(family -> families.put(family, of(family).iterator()));
    Set<Board> boards = new LinkedHashSet<>(List.of(Board.empty(size)));
    while (families.values().stream().anyMatch(Iterator::hasNext)) {
      families.forEach(
          (family, left) -> {
            for (int i = 0; i < family.boardsPerRound() && left.hasNext(); i++) {
              boards.add(left.next());
            }
          });
    }
    return List.copyOf(boards);
  }

  /**
   * A figure that wins needs a board of its own. Those that do not win share boards, since a judge
   * that sees a five in any of them gives a wrong answer. The two kinds take turns.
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
    return IntStream.range(0, Math.max(shared.size(), won.size()))
        .boxed()
        .flatMap(
            i -> Stream.of(shared, won).filter(kind -> i < kind.size()).map(kind -> kind.get(i)))
        .toList();
  }

  /** Every figure in every place, with the colours in turn; and then with the other colours. */
  private List<Figure> placed(Family family) {
    List<Figure> images =
        family.figures(size).stream()
            .flatMap(figure -> family.isTurned() ? figure.images() : Stream.of(figure.atTopLeft()))
            .filter(image -> image.lastRow() <= size && image.lastCol() <= size)
            .distinct()
            .toList();
    Set<Figure> placed = new LinkedHashSet<>();
    for (int pass = 0; pass < (family.comesInBothColors() ? 2 : 1); pass++) {
      for (int round = 0; round < (family.goesEverywhere() ? PLACES.size() : 1); round++) {
        for (int i = 0; i < images.size(); i++) {
          // Counting the fours as well keeps a colour from staying with one direction.
          int turn = family.isTurned() ? round + i + i / Direction.values().length : 0;
          boolean white = (pass + turn) % 2 == 1;
          int place = family.goesEverywhere() ? round : (i + pass) % PLACES.size();
          placed.add(
              at(white ? images.get(i).withColorsSwapped() : images.get(i), PLACES.get(place)));
        }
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
