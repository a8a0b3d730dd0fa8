package dev.omok.cli.testset;

import static dev.omok.core.board.Direction.DOWN;
import static dev.omok.core.board.Direction.DOWN_RIGHT;
import static dev.omok.core.board.Direction.RIGHT;
import static dev.omok.core.board.Direction.UP_RIGHT;

import dev.omok.core.board.Direction;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Figures that catch one kind of slip. */
enum Family {
  FIVES,
  SIXES,
  FOURS,
  LONG_OVERLINES,
  GAPS,
  LEAPS,
  BLOCKED_ENDS,
  BENDS_AND_BRANCHES,
  FIVES_AMONG_OVERLINES,
  FIVES_FROM_THE_EDGE,
  FIVES_ACROSS_OVERLINES,
  BOTH_ENDS,
  FIVES_BEFORE_AND_AFTER_OVERLINES,
  WRAPS;

  private static final String FIVE = "XXXXX";
  private static final String SIX = "XXXXXX";
  private static final Point ORIGIN = new Point(0, 0);

  /** Symmetry turns these two into every direction. */
  private static final List<Direction> STRAIGHT_AND_DIAGONAL = List.of(RIGHT, DOWN_RIGHT);

  /**
   * Whether each figure is tried at every edge and corner. Slips in a loop's bounds show on the
   * plain runs, so the other families can share those places out among their figures.
   */
  boolean goesEverywhere() {
    return this == FIVES || this == SIXES || this == FOURS;
  }

  /** Whether each figure is tried in both colours. Otherwise the figures take turns. */
  boolean comesInBothColors() {
    return this != FIVES_ACROSS_OVERLINES && this != BOTH_ENDS && this != FIVES_FROM_THE_EDGE;
  }

  /**
   * Whether the figures are to be turned and mirrored, or already lie in every direction and
   * colour.
   */
  boolean isTurned() {
    return this != FIVES_AMONG_OVERLINES && this != FIVES_FROM_THE_EDGE;
  }

  /** How many of its boards come in each round. The families that catch most slips go fastest. */
  int boardsPerRound() {
    return switch (this) {
      case FIVES_AMONG_OVERLINES, FIVES_FROM_THE_EDGE -> 9;
      case WRAPS -> 4;
      default -> 1;
    };
  }

  /** The figures for a board of this size, before symmetry and with Black as the main colour. */
  List<Figure> figures(int size) {
    return switch (this) {
      case FIVES -> lines(FIVE);
      case FIVES_FROM_THE_EDGE -> fromTheEdge(size);
      case SIXES -> lines(SIX);
      case FOURS -> lines("XXXX");
      case LONG_OVERLINES -> lines("X".repeat(7), "X".repeat(10), "X".repeat(11));
      case GAPS -> lines("XXXX.X", "XXX.XX", "XXXXX.X");
      case LEAPS -> List.of(leaps(0, 2), leaps(1, 2), leaps(2, 2));
      case BLOCKED_ENDS -> lines("XXXXXO", "OXXXXXO", "XXXXXOX", "XXXXO", "XXXOXX", "OXXXXXXO");
      case BENDS_AND_BRANCHES -> bendsAndBranches();
      case FIVES_AMONG_OVERLINES -> Thicket.figures();
      case FIVES_ACROSS_OVERLINES -> crossings();
      case BOTH_ENDS -> bothEnds();
      case FIVES_BEFORE_AND_AFTER_OVERLINES -> besideOverlines();
      case WRAPS -> wraps(size);
    };
  }

  private static List<Figure> lines(String... lines) {
    return Stream.of(lines)
        .flatMap(line -> STRAIGHT_AND_DIAGONAL.stream().map(direction -> line(line, direction)))
        .toList();
  }

  private static Figure line(String line, Direction direction) {
    return Figure.NOTHING.with(line, ORIGIN, direction);
  }

  /**
   * A five with one end in a corner and the other open or blocked, and one across a corner, with an
   * edge at both ends. Free points in two corners hold each figure in its place.
   */
  private static List<Figure> fromTheEdge(int size) {
    Figure frame =
        Figure.NOTHING.with(".", new Point(1, 1), RIGHT).with(".", new Point(size, size), RIGHT);
    List<Figure> figures = new ArrayList<>();
    for (String otherEnd : List.of("", "O")) {
      for (Direction direction : Direction.values()) {
        Point first = new Point(direction == UP_RIGHT ? size : 1, 1);
        Point last = new Point(size + 1 - first.row(), size);
        String ending = otherEnd + FIVE;
        figures.add(frame.with(FIVE + otherEnd, first, direction));
        figures.add(frame.with(ending, last.step(direction, 1 - ending.length()), direction));
      }
    }
    figures.add(frame.with(FIVE, new Point(FIVE.length(), 1), UP_RIGHT));
    figures.add(frame.with(FIVE, new Point(size + 1 - FIVE.length(), 1), DOWN_RIGHT));
    return figures.stream().flatMap(black -> Stream.of(black, black.withColorsSwapped())).toList();
  }

  /** Five stones round a corner, and a five whose end has a neighbour in every other direction. */
  private static List<Figure> bendsAndBranches() {
    List<Figure> figures = new ArrayList<>(List.of(line("XXX", RIGHT).with("XXX", ORIGIN, DOWN)));
    for (Direction along : STRAIGHT_AND_DIAGONAL) {
      figures.add(crossed(along, List.of(0), "XXX", 1));
    }
    return figures;
  }

  /** Five stones at equal steps that are no line, as a wrong table of directions would see them. */
  private static Figure leaps(int rows, int cols) {
    Figure figure = Figure.NOTHING;
    for (int i = 0; i < FIVE.length(); i++) {
      figure = figure.with("X", new Point(i * rows, i * cols), RIGHT);
    }
    return figure;
  }

  /** Something at each end of a five: a block, a stone past a gap or a block, or branches. */
  private static List<Figure> bothEnds() {
    List<Figure> figures =
        new ArrayList<>(lines("X.XXXXX.X", "XOXXXXXOX", "X.XXXXXO", "X.XXXXXOX"));
    for (Direction along : STRAIGHT_AND_DIAGONAL) {
      figures.add(crossed(along, List.of(0, FIVE.length() - 1), "XXXX", 1));
    }
    return figures;
  }

  /**
   * A five with a run through each of these stones in every other direction.
   *
   * @param behind how many of the run's stones come before the five's
   */
  private static Figure crossed(Direction along, List<Integer> shared, String run, int behind) {
    Figure figure = line(FIVE, along);
    for (int stone : shared) {
      for (Direction across : Direction.values()) {
        if (across != along) {
          figure = figure.with(run, ORIGIN.step(along, stone).step(across, -behind), across);
        }
      }
    }
    return figure;
  }

  /** A five and a six that share their first stones, or their second, at every angle. */
  private static List<Figure> crossings() {
    List<Figure> figures = new ArrayList<>();
    for (int shared = 0; shared <= 1; shared++) {
      for (Direction along : STRAIGHT_AND_DIAGONAL) {
        Figure five = Figure.NOTHING.with(FIVE, ORIGIN.step(along, -shared), along);
        for (Direction across : Direction.values()) {
          if (across != along) {
            figures.add(five.with(SIX, ORIGIN.step(across, -shared), across));
            figures.add(five.with(SIX, ORIGIN.step(across, shared + 1 - SIX.length()), across));
          }
        }
      }
    }
    return figures;
  }

  /** On the five's own line, and on a line of its own. */
  private static List<Figure> besideOverlines() {
    List<Figure> figures = new ArrayList<>(lines(FIVE + "." + SIX, FIVE + "OOOOOO"));
    for (Direction direction : STRAIGHT_AND_DIAGONAL) {
      figures.add(line(FIVE, direction).with(SIX, new Point(2, 0), direction));
    }
    return figures;
  }

  /**
   * A run that leaves by the right edge comes back on the left: where it would have gone on, if a
   * negative index counts from the end, or a row lower, if the board is one long array.
   */
  private static List<Figure> wraps(int size) {
    Point exit = new Point(0, size);
    List<Figure> figures = new ArrayList<>();
    for (Direction direction : List.of(RIGHT, DOWN_RIGHT, UP_RIGHT)) {
      for (int drop = 0; drop <= 1; drop++) {
        Point entry = new Point(direction.rowStep() + drop, 1);
        figures.add(endingAt(exit, "XXXX", direction).with("X", entry, direction));
      }
      // Wherever the run comes back, it makes this five look like a six.
      figures.add(
          endingAt(exit, FIVE, direction).with("XXX", new Point(direction.rowStep() - 1, 1), DOWN));
    }
    // A count that is not reset runs on from the end of a line into the start of the next.
    figures.add(endingAt(exit, "XXX", RIGHT).with("XX", new Point(1, 1), RIGHT));
    int firstCol = size / 2;
    figures.add(
        endingAt(new Point(size - firstCol + 1, size), "XXX", DOWN_RIGHT)
            .with("XX", new Point(1, firstCol + 1), DOWN_RIGHT)
            .with(".", new Point(size, 1), RIGHT));
    return figures;
  }

  private static Figure endingAt(Point end, String line, Direction direction) {
    return Figure.NOTHING.with(line, end.step(direction, 1 - line.length()), direction);
  }
}
