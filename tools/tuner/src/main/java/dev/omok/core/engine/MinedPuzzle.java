package dev.omok.core.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * A position from a game, in which the colour to move has a forced win or must stop one.
 *
 * @param moves the game so far
 * @param motif of the win that is to be played or stopped
 * @param solution the win against the toughest defence, ending with the five; or each of the moves
 *     that stop the opponent's
 * @param rating an estimate on the players' scale
 */
record MinedPuzzle(
    Rule rule, List<Point> moves, Goal goal, Motif motif, List<Point> solution, int rating) {
  static final int SIZE = 15;
  static final String HEADER = "id\trule\tsize\trating\tmoves\tsolution\tgoal\tmotif";

  /** The lowest rating that a player can have. */
  private static final int EASIEST = 400;

  /** Seeing the opponent's win and its answer is this much harder than seeing one's own. */
  private static final int DEFENDING = 100;

  enum Goal implements Named {
    WIN,
    DEFEND
  }

  /** The kinds of puzzle, and each one's share of a rule's. */
  enum Band {
    WIN_IN_ONE(8),
    WIN_IN_TWO(22),
    DOUBLE_FOUR(2),
    WIN_IN_THREE(26),
    SHORT_FOURS(14),
    LONG_FOURS(5),
    SHORT_THREATS(4),
    LONG_THREATS(1),
    STOP_A_FIVE(3),
    STOP_AN_OPEN_FOUR(11),
    STOP_FOURS(4);

    final int percent;

    Band(int percent) {
      this.percent = percent;
    }

    static Band of(Goal goal, Motif motif, int plies) {
      if (goal == Goal.DEFEND) {
        return switch (motif) {
          case FIVE -> STOP_A_FIVE;
          case OPEN_FOUR -> STOP_AN_OPEN_FOUR;
          default -> STOP_FOURS;
        };
      }
      int moves = (plies + 1) / 2;
      if (motif.needsThrees()) {
        return moves <= 6 ? SHORT_THREATS : LONG_THREATS;
      }
      return switch (moves) {
        case 1 -> WIN_IN_ONE;
        case 2 -> motif == Motif.DOUBLE_FOUR ? DOUBLE_FOUR : WIN_IN_TWO;
        case 3 -> WIN_IN_THREE;
        case 4, 5 -> SHORT_FOURS;
        default -> LONG_FOURS;
      };
    }
  }

  /**
   * @param surprise how many moves look more natural than the solution's, over all its moves
   */
  static MinedPuzzle win(Rule rule, List<Point> moves, Tactic win, int surprise) {
    return new MinedPuzzle(
        rule, moves, Goal.WIN, win.motif(), win.line(), estimate(moves, win, surprise));
  }

  static MinedPuzzle defence(
      Rule rule, List<Point> moves, Tactic threat, List<Point> saves, int surprise) {
    int rating = estimate(moves, threat, surprise) + DEFENDING;
    return new MinedPuzzle(rule, moves, Goal.DEFEND, threat.motif(), saves, rating);
  }

  static List<MinedPuzzle> read(Path file) throws IOException {
    return Files.readAllLines(file).stream()
        .skip(1)
        .map(row -> row.split("\t", -1))
        .map(
            cells ->
                new MinedPuzzle(
                    Named.find(Rule.class, cells[1]).orElseThrow(),
                    points(cells[4]),
                    Named.find(Goal.class, cells[6]).orElseThrow(),
                    Named.find(Motif.class, cells[7]).orElseThrow(),
                    points(cells[5]),
                    Integer.parseInt(cells[3])))
        .toList();
  }

  static List<Point> points(String text) {
    return Entries.game(text, new Hints(null, SIZE)).moves().stream()
        .map(move -> requireNonNull(move.point()))
        .toList();
  }

  Band band() {
    return Band.of(goal, motif, solution.size());
  }

  Position position() {
    return BalancedOpenings.after(rule, SIZE, moves);
  }

  /**
   * From the length, the kind and how hidden the moves are. Only a crowd of stones hides a five.
   */
  private static int estimate(List<Point> moves, Tactic win, int surprise) {
    double rating =
        win.motif() == Motif.FIVE
            ? EASIEST + 3 * moves.size()
            : win.rating() + 130 * StrictMath.log1p(surprise);
    return (int) Math.round(rating / 10) * 10;
  }

  /** The same for every rotation, reflection and shift of the stones, and so stable too. */
  String id() {
    String least =
        IntStream.range(0, 8).mapToObj(this::shape).min(Comparator.naturalOrder()).orElseThrow();
    return UUID.nameUUIDFromBytes(least.getBytes(UTF_8)).toString().substring(0, 8);
  }

  String row() {
    return String.join(
        "\t",
        id(),
        rule.id(),
        "" + SIZE,
        "" + rating,
        text(moves),
        text(solution),
        goal.id(),
        motif.id());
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
