package dev.omok.core.rules;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Line;
import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Who has won a board, and why. Lines are ordered by their start, row by row.
 *
 * @param lines every winning line; the first names the winner
 * @param overlines runs of six or more that did not count
 * @param blocked fives that did not count because both ends are blocked, in caro
 * @param forbidden the points that either colour may not play
 */
public record Verdict(
    List<Line> lines,
    List<Line> overlines,
    List<Line> blocked,
    List<Forbidden> forbidden,
    List<Warning> warnings) {
  private static final Verdict NOTHING =
      new Verdict(List.of(), List.of(), List.of(), List.of(), List.of());

  public Verdict {
    lines = List.copyOf(lines);
    overlines = List.copyOf(overlines);
    blocked = List.copyOf(blocked);
    forbidden = List.copyOf(forbidden);
    warnings = List.copyOf(warnings);
  }

  public Optional<Color> winner() {
    return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(0).color());
  }

  /** The winning line's leftmost stone, or its topmost if it is vertical. */
  public Optional<Point> start() {
    return lines.isEmpty() ? Optional.empty() : Optional.of(lines.get(0).start());
  }

  static Verdict of(Board board, Variant variant) {
    List<Line> runs = Runs.all(board);
    List<Forbidden> forbidden = forbidden(board, variant);
    if (runs.isEmpty() && forbidden.isEmpty() && board.rows() == board.cols()) {
      return NOTHING;
    }
    if (runs.size() == 1 && variant.wins(board, runs.get(0))) {
      // The usual won board needs no sorting into lists.
      return new Verdict(runs, List.of(), List.of(), forbidden, warnings(board, runs));
    }
    List<Line> lines = new ArrayList<>();
    List<Line> overlines = new ArrayList<>();
    List<Line> blocked = new ArrayList<>();
    for (Line run : runs) {
      if (variant.wins(board, run)) {
        lines.add(run);
      } else {
        (run.length() > Variant.FIVE ? overlines : blocked).add(run);
      }
    }
    return new Verdict(lines, overlines, blocked, forbidden, warnings(board, lines));
  }

  private static List<Forbidden> forbidden(Board board, Variant variant) {
    List<Forbidden> black = ForbiddenPoints.all(board, Color.BLACK, variant.bans(Color.BLACK));
    List<Forbidden> white = ForbiddenPoints.all(board, Color.WHITE, variant.bans(Color.WHITE));
    if (white.isEmpty()) {
      return black;
    }
    List<Forbidden> both = new ArrayList<>(black);
    both.addAll(white);
    return both;
  }

  /** These use no String.format, whose code a browser would have to download. */
  private static List<Warning> warnings(Board board, List<Line> lines) {
    if (board.rows() == board.cols() && lines.size() < 2) {
      return List.of();
    }
    List<Warning> warnings = new ArrayList<>();
    if (board.rows() != board.cols()) {
      warnings.add(
          new Warning(
              "not-square",
              "The board is not square (rows: "
                  + board.rows()
                  + ", columns: "
                  + board.cols()
                  + "); a row or a column may be missing."));
    }
    List<String> starts = lines.stream().map(Verdict::describe).toList();
    if (lines.stream().anyMatch(line -> line.color() != lines.get(0).color())) {

      warnings.add(
          new Warning(
              "both-win",
              "Both colours have a five, and the first names the winner: "
                  + String.join("; ", starts)
                  + "."));
    } else if (areSeparate(lines)) {
      warnings.add(
          new Warning(
              "several-fives",
              "No one move makes all of these fives, and the first is named: "
                  + String.join("; ", starts)
                  + "."));
    }
    return warnings;
  }

  private static boolean areSeparate(List<Line> lines) {
    return lines.size() > 1
        && lines.get(0).stones().stream()
            .noneMatch(stone -> lines.stream().allMatch(line -> line.stones().contains(stone)));
  }

  private static String describe(Line line) {
    return line.color().id()
        + " "
        + line.direction().id()
        + " from row "
        + line.start().row()
        + ", column "
        + line.start().col();
  }
}
