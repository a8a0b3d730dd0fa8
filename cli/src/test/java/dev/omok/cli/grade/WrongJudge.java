package dev.omok.cli.grade;

import dev.omok.cli.grade.Grid.Ray;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Judges of the standard rule, each with one slip that a student could make. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
enum WrongJudge {
  LETS_AN_OVERLINE_WIN(where(ray -> ray.length() >= 5)),
  NEVER_LOOKS_BEHIND(where(ray -> ray.length() == 5)),
  NEVER_LOOKS_PAST_THE_FIFTH(where(ray -> ray.starts() && ray.length() >= 5)),
  RULES_OUT_ONLY_SIX(where(ray -> ray.starts() && ray.length() >= 5 && ray.length() != 6)),
  COUNTS_AGAIN_AFTER_FIVE(where(ray -> ray.starts() && ray.length() % 5 == 0)),
  FORGETS_THE_RISING_DIAGONAL(where(ray -> ray.down >= 0 && ray.wins())),
  FORGETS_WHITE(where(ray -> ray.color == 1 && ray.wins())),
  STOPS_A_COLUMN_EARLY(where(ray -> ray.col + 4 * ray.right < ray.size() - 1 && ray.wins())),
  STARTS_ONLY_WHERE_EVERY_DIRECTION_FITS(where(ray -> ray.row < ray.size() - 4 && ray.wins())),
  SKIPS_THE_SHORTEST_DIAGONALS(where(ray -> ray.wins() && (ray.at(-1) >= 0 || ray.at(5) >= 0))),
  MISTYPES_ONE_BOUND_FOR_WHITE(
      where(ray -> ray.wins() && !(ray.color == 2 && ray.down < 0 && ray.row == 4))),
  CANNOT_SEE_BEHIND_INTO_THE_FIRST_ROW(
      where(ray -> ray.length() == 5 && (ray.starts() || (ray.row == 1 && ray.down == 1)))),
  TAKES_THE_EDGE_FOR_A_STONE(
      where(ray -> ray.wins() || (ray.starts() && ray.length() == 4 && ray.at(4) < 0))),
  TAKES_ANY_SIXTH_STONE_FOR_AN_OVERLINE(where(ray -> ray.wins() && ray.at(5) <= 0)),
  PLAYS_CARO(where(ray -> ray.wins() && (ray.at(-1) <= 0 || ray.at(5) <= 0))),
  PLAYS_CARO_ON_WHITES_RISING_DIAGONAL(
      where(
          ray ->
              ray.wins()
                  && !(ray.color == 2 && ray.down < 0 && ray.at(-1) == 1 && ray.at(5) == 1))),
  COUNTS_BOTH_COLOURS(
      where(
          ray ->
              ray.wins()
                  || (ray.starts()
                      && ray.length() < 5
                      && IntStream.range(0, 5).allMatch(i -> ray.at(i) > 0)))),
  COUNTS_ACROSS_A_GAP(
      where(
          ray ->
              ray.starts()
                  && ray.length() <= 5
                  && IntStream.range(0, 6).filter(i -> ray.at(i) == ray.color).count() == 5)),
  LOOKS_TWO_PAST_THE_END(where(ray -> ray.wins() && ray.at(6) != ray.color)),
  LOOKS_BEHIND_WITH_A_NEGATIVE_INDEX(where(ray -> ray.wins() && ray.wrapped(-1) != ray.color)),
  RISES_THROUGH_THE_TOP_WITH_A_NEGATIVE_INDEX(
      where(
          ray ->
              ray.wins()
                  || (ray.down < 0
                      && ray.row < 4
                      && ray.col < ray.size() - 4
                      && ray.starts()
                      && IntStream.range(0, 5).allMatch(i -> ray.wrapped(i) == ray.color)))),
  KEEPS_THE_BOARD_IN_ONE_ARRAY(
      where(
          ray ->
              ray.flat(-1) != ray.color
                  && ray.flat(5) != ray.color
                  && IntStream.range(0, 5).allMatch(i -> ray.flat(i) == ray.color))),
  READS_PAST_THE_EDGE_AFTER_A_FIVE(where(ray -> ray.wins() && ray.unchecked(5) != ray.color)),
  NAMES_THE_TOP_OF_A_RISING_FIVE(
      printing(
          ray ->
              ray.down < 0 ? ray.color + " " + (ray.row - 3) + " " + (ray.col + 5) : ray.answer())),
  COUNTS_FROM_ZERO(printing(ray -> ray.color + " " + ray.row + " " + ray.col)),
  PRINTS_THE_COLUMN_FIRST(printing(ray -> ray.color + " " + (ray.col + 1) + " " + (ray.row + 1))),
  PRINTS_NOTHING_WITHOUT_A_WINNER(grid -> grid.first(Ray::wins).replaceFirst("^0\n", "")),
  GIVES_UP_AT_THE_FIRST_OVERLINE(WrongJudge::givesUpAtAnOverline),
  LETS_A_LATER_OVERLINE_CANCEL_THE_WIN(WrongJudge::keepsTheLastLongRun),
  MARKS_AN_OVERLINES_STONES_AS_USED(WrongJudge::marksOverlines),
  LEAVES_A_STONE_AT_ITS_FIRST_LONG_RUN(grid -> triesOneDirection(grid, 5)),
  FOLLOWS_ONLY_A_STONES_FIRST_NEIGHBOUR(grid -> triesOneDirection(grid, 2)),
  LEAVES_EACH_END_AT_ITS_FIRST_LONG_RUN(WrongJudge::triesOneOfEightDirections),
  KEEPS_COUNTING_INTO_THE_NEXT_DIAGONAL(WrongJudge::neverResetsOnDiagonals);

  final Function<Grid, String> answer;

  WrongJudge(Function<Grid, String> answer) {
    this.answer = answer;
  }

  private static Function<Grid, String> where(Predicate<Ray> wins) {
    return grid -> grid.first(wins);
  }

  private static Function<Grid, String> printing(Function<Ray, String> answer) {
    return grid -> grid.rays().stream().filter(Ray::wins).findFirst().map(answer).orElse("0");
  }

  private static String givesUpAtAnOverline(Grid grid) {
    return grid.rays().stream()
        .filter(ray -> ray.length() >= 5)
        .findFirst()
        .filter(Ray::wins)
        .map(Ray::answer)
        .orElse("0");
  }

  private static String keepsTheLastLongRun(Grid grid) {
    return grid.rays().stream()
        .filter(ray -> ray.wins() || ray.isOverline())
        .reduce((earlier, later) -> later)
        .filter(Ray::wins)
        .map(Ray::answer)
        .orElse("0");
  }

  private static String marksOverlines(Grid grid) {
    Set<List<Integer>> used = new HashSet<>();
    for (Ray ray : grid.rays()) {
      List<List<Integer>> run =
          IntStream.range(0, ray.length())
              .mapToObj(i -> List.of(ray.row + i * ray.down, ray.col + i * ray.right))
              .toList();
      if (ray.isOverline()) {
        used.addAll(run);
      } else if (ray.wins() && run.stream().noneMatch(used::contains)) {
        return ray.answer();
      }
    }
    return "0";
  }

  /** A break where a continue belongs, once a direction has this many stones. */
  private static String triesOneDirection(Grid grid, int length) {
    Set<List<Integer>> left = new HashSet<>();
    return grid.first(
        ray -> ray.length() >= length && left.add(List.of(ray.row, ray.col)) && ray.wins());
  }

  /** It looks from both ends of a five, so only an overline through each of them hides it. */
  private static String triesOneOfEightDirections(Grid grid) {
    int[][] around = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    for (Ray stone : grid.rays()) {
      Ray run =
          Stream.of(around)
              .map(way -> grid.new Ray(stone.row, stone.col, way))
              .filter(ray -> ray.length() >= 5)
              .findFirst()
              .orElse(stone);
      if (run.wins()) {
        return grid.first(Ray::wins);
      }
    }
    return "0";
  }

  private static String neverResetsOnDiagonals(Grid grid) {
    int color = 0;
    int count = 0;
    for (int offset = 1 - grid.size; offset < grid.size; offset++) {
      for (int row = Math.max(0, -offset); row < Math.min(grid.size, grid.size - offset); row++) {
        int cell = grid.cells[row][row + offset];
        if (cell != color && color != 0 && count == 5 && grid.first(Ray::wins).equals("0\n")) {
          return color + " " + (row - 4) + " " + (row + offset - 4);
        }
        count = cell == color ? count + 1 : 1;
        color = cell;
      }
    }
    return grid.first(Ray::wins);
  }
}
