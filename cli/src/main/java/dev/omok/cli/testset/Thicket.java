package dev.omok.cli.testset;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Direction;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A five and as many sixes through its stones as fit. A judge may give up a stone that lies in an
 * overline and still find the five from its other end, so one six alone does not always show that
 * slip; and a few boards then hold every way in which a six can cross a five.
 */
record Thicket(Line five, List<Line> sixes) {
  private static final int FIVE = 5;
  private static final int SIX = 6;

  /** Leaves room for a six on every side, whichever way the five goes. */
  private static final Point START = new Point(12, 8);

  /** The ends first, so that they are crossed together. */
  private static final List<Integer> STONES = List.of(0, 4, 1, 3, 2);

  /** What stands before and after the five: both ends open, either blocked, and both. */
  private static final List<String> ENDS = List.of("..", "OO", ".O", "O.");

  /**
   * Figures that between them cross each stone of the five with each of a six, at every angle. The
   * fullest come first. In each direction they take the colours and the kinds of ends in turn.
   */
  static List<Figure> figures() {
    List<Thicket> thickets =
        Stream.of(Direction.values())
            .flatMap(along -> around(along).stream())
            .sorted(Comparator.comparingInt(thicket -> -thicket.sixes.size()))
            .toList();
    Map<Direction, Integer> counts = new EnumMap<>(Direction.class);
    List<Figure> figures = new ArrayList<>();
    for (Thicket thicket : thickets) {
      int turn = counts.merge(thicket.five.direction(), 1, Integer::sum) - 1;
      Figure figure = thicket.figure(ENDS.get(turn / 2 % ENDS.size()));
      figures.add(turn % 2 == 0 ? figure : figure.withColorsSwapped());
    }
    return figures;
  }

  private static List<Thicket> around(Direction along) {
    Line five = new Line(Color.BLACK, along, START, FIVE);
    List<Thicket> thickets = new ArrayList<>();
    for (int stone : STONES) {
      for (int behind = 0; behind < SIX; behind++) {
        for (Direction across : Direction.values()) {
          if (across != along) {
            Point start = START.step(along, stone).step(across, -behind);
            add(new Line(Color.BLACK, across, start, SIX), five, thickets);
          }
        }
      }
    }
    return thickets;
  }

  /** Adds a six to the first thicket that it leaves whole, or to a new one. */
  private static void add(Line six, Line five, List<Thicket> thickets) {
    for (int i = 0; i < thickets.size(); i++) {
      Thicket grown =
          new Thicket(five, Stream.concat(thickets.get(i).sixes.stream(), Stream.of(six)).toList());
      if (grown.isWhole()) {
        thickets.set(i, grown);
        return;
      }
    }
    thickets.add(new Thicket(five, List.of(six)));
  }

  /** Whether no six has grown longer, and no other five has arisen among them. */
  private boolean isWhole() {
    Verdict verdict = Rule.STANDARD.judge(figure("..").on(Board.empty(Board.MAX_SIZE)));
    return verdict.lines().equals(List.of(five)) && verdict.overlines().containsAll(sixes);
  }

  private Figure figure(String ends) {
    String line = ends.charAt(0) + "X".repeat(FIVE) + ends.charAt(1);
    Figure figure = Figure.NOTHING.with(line, START.step(five.direction(), -1), five.direction());
    for (Line six : sixes) {
      figure = figure.with("X".repeat(SIX), six.start(), six.direction());
    }
    return figure;
  }
}
