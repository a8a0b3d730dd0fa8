package dev.omok.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A position from a game with a forced win for the colour to move.
 *
 * @param moves the game so far
 * @param solution the win against the toughest defence, ending with the five
 * @param surprise how many moves look more natural than the solution's, over all its moves
 */
record MinedPuzzle(Rule rule, List<Point> moves, Motif motif, List<Point> solution, int surprise) {
  static final int SIZE = 15;
  static final String HEADER = "id\trule\tsize\trating\tmoves\tsolution";

  /** The kinds of puzzle, and each one's share of a set. */
  enum Band {
    WIN_IN_TWO(2),
    WIN_IN_THREE(4),
    SHORT_FOURS(3),
    LONG_FOURS(1),
    SHORT_THREATS(6),
    LONG_THREATS(4);

    static final int SHARES = 20;

    final int share;

    Band(int share) {
      this.share = share;
    }

    static Band of(Motif motif, int plies) {
      int moves = (plies + 1) / 2;
      if (motif.needsThrees()) {
        return moves <= 6 ? SHORT_THREATS : LONG_THREATS;
      }
      return moves <= 2
          ? WIN_IN_TWO
          : moves == 3 ? WIN_IN_THREE : moves <= 5 ? SHORT_FOURS : LONG_FOURS;
    }
  }

  Band band() {
    return Band.of(motif, solution.size());
  }

  /** An estimate on the players' scale, from the length, the kind and how hidden the moves are. */
  int rating() {
    double hidden = 130 * StrictMath.log1p(surprise);
    return (int) Math.round((new Tactic(motif, solution).rating() + hidden) / 10) * 10;
  }

  /** The same for every rotation, reflection and shift of the stones, and so stable too. */
  String id() {
    String least =
        IntStream.range(0, 8).mapToObj(this::shape).min(Comparator.naturalOrder()).orElseThrow();
    return UUID.nameUUIDFromBytes(least.getBytes(UTF_8)).toString().substring(0, 8);
  }

  String row() {
    return String.join(
        "\t", id(), rule.id(), "" + SIZE, "" + rating(), text(moves), text(solution));
  }

  /** The three bits of the orientation flip the rows, flip the columns and exchange the two. */
  private String shape(int orientation) {
    List<Point> turned = new ArrayList<>();
    for (Point move : moves) {
      int row = (orientation & 1) == 0 ? move.row() : -move.row();
      int col = (orientation & 2) == 0 ? move.col() : -move.col();
      turned.add((orientation & 4) == 0 ? new Point(row, col) : new Point(col, row));
    }
    Point first = Collections.min(turned);
    return IntStream.range(0, turned.size())
        .mapToObj(
            i ->
                i % 2
                    + ":"
                    + (turned.get(i).row() - first.row())
                    + ","
                    + (turned.get(i).col() - first.col()))
        .sorted()
        .collect(joining(" "));
  }

  private static String text(List<Point> points) {
    return points.stream().map(point -> point.text(SIZE)).collect(joining(" "));
  }
}
