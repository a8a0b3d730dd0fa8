package dev.omok.cli.grade;

import dev.omok.cli.testset.TestSet;
import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Delta debugging: takes stones off a failed board in ever smaller groups, for as long as the board
 * keeps one right answer and the program still fails on it.
 *
 * @param firstFailure runs the program on boards until it fails one
 * @param progress is shown the smallest failure so far
 */
record Shrinker(
    Rule rule,
    Function<Iterator<Board>, Optional<Failure>> firstFailure,
    Consumer<Failure> progress) {
  /** A failure from whose board no single stone can be removed. */
  Failure shrink(Failure found) {
    Failure smallest = found;
    for (int group = found.stones();
        group > 1;
        group = (Math.min(group, smallest.stones()) + 1) / 2) {
      smallest = sweep(smallest, group);
    }
    // Removing one stone can make another needless that was tried before it.
    int before;
    do {
      before = smallest.stones();
      smallest = sweep(smallest, 1);
    } while (smallest.stones() < before);
    return smallest;
  }

  /** Goes once through the stones, row by row, and removes each group that can go. */
  private Failure sweep(Failure start, int group) {
    Failure smallest = start;
    int kept = 0;
    while (true) {
      progress.accept(smallest);
      List<Board> candidates = withoutEachGroup(smallest.board(), kept, group);
      Optional<Failure> smaller =
          firstFailure.apply(
              candidates.stream().filter(board -> TestSet.hasOneAnswer(board, rule)).iterator());
      if (smaller.isEmpty()) {
        return smallest;
      }
      smallest = smaller.get();
      kept += group * candidates.indexOf(smallest.board());
    }
  }

  private static List<Board> withoutEachGroup(Board board, int first, int group) {
    List<Point> stones =
        Stream.of(Color.values()).flatMap(color -> board.stones(color).stream()).sorted().toList();
    List<Board> boards = new ArrayList<>();
    for (int from = first; from < stones.size(); from += group) {
      Board rest = Board.empty(board.rows(), board.cols());
      for (int i = 0; i < stones.size(); i++) {
        if (i < from || i >= from + group) {
          rest = rest.with(stones.get(i), board.at(stones.get(i)).orElseThrow());
        }
      }
      boards.add(rest);
    }
    return boards;
  }
}
