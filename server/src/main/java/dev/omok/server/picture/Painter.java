package dev.omok.server.picture;

import static dev.omok.server.picture.Canvas.clamp;
import static dev.omok.server.picture.Canvas.length;
import static dev.omok.server.picture.Canvas.mix;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.server.picture.Canvas.Area;
import dev.omok.server.picture.Canvas.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * Paints any part of a diagram as the site's {@code drawing.js} and {@code board.css} do. Lengths
 * are in cells.
 */
final class Painter {
  /** Nothing that belongs to a point, such as its stone's shadow, lies further from it. */
  private static final double REACH = 0.75;

  private static final double RADIUS = 0.47;
  private static final double SHADOW_RADIUS = 0.54;
  private static final double WIN_PEN = 0.06;

  private final Layout layout;
  private final double cell;

  Painter(Layout layout) {
    this.layout = layout;
    cell = layout.cell();
  }

  /** The pixels that can change when the stone or the marks at a point do. */
  Area areaOf(Point point) {
    return Area.around(layout.x(point.col()), layout.y(point.row()), REACH * cell)
        .within(layout.picture());
  }

  Canvas paint(Diagram diagram, Area area) {
    Canvas canvas = new Canvas(area, Palette.PAPER);
    wood(canvas);
    grid(canvas);
    coordinates(canvas);
    List<Point> stones = stonesNear(diagram, area);
    stones.forEach(stone -> shadow(canvas, stone));
    stones.forEach(stone -> stone(canvas, stone, diagram.board().has(stone, Color.BLACK)));
    diagram.wins().stream().flatMap(WinPiece::of).forEach(piece -> win(canvas, piece));
    stones.forEach(stone -> marks(canvas, stone, diagram));
    return canvas;
  }

  private List<Point> stonesNear(Diagram diagram, Area area) {
    List<Point> near = new ArrayList<>();
    for (Color color : Color.values()) {
      for (Point stone : diagram.board().stones(color)) {
        if (!areaOf(stone).within(area).isEmpty()) {
          near.add(stone);
        }
      }
    }
    return near;
  }

  /** The grain runs straight down, so that each row of pixels compresses to almost nothing. */
  private void wood(Canvas canvas) {
    Area part = layout.wood().within(canvas.area);
    int[] columns = new int[Math.max(0, part.width())];
    for (int i = 0; i < columns.length; i++) {
      double x = (part.left() + i) * 800.0 / layout.wood().width();
      double grain =
          Math.sin(x / 3.1 + 2 * Math.sin(x / 17)) + Math.sin(x / 9.7 + Math.sin(x / 41));
      columns[i] = mix(Palette.WOOD, Palette.GRAIN, clamp(0.16 * grain));
    }
    canvas.stripes(part, columns);
  }

  private void grid(Canvas canvas) {
    int left = layout.x(1);
    int top = layout.y(1);
    int right = layout.x(layout.cols());
    int bottom = layout.y(layout.rows());
    int faint = mix(Palette.WOOD, Palette.LINE, 0.6);
    for (int row = 1; row <= layout.rows(); row++) {
      line(canvas, left, layout.y(row), right, layout.y(row), faint);
    }
    for (int col = 1; col <= layout.cols(); col++) {
      line(canvas, layout.x(col), top, layout.x(col), bottom, faint);
    }
    line(canvas, left, top, right, top, Palette.LINE);
    line(canvas, left, bottom, right, bottom, Palette.LINE);
    line(canvas, left, top, left, bottom, Palette.LINE);
    line(canvas, right, top, right, bottom, Palette.LINE);
    for (Point star : starPoints()) {
      canvas.disc(layout.x(star.col()), layout.y(star.row()), 0.11 * cell, (x, y) -> Palette.LINE);
    }
  }

  /** Two pixels wide, so that it is still there when a chat shrinks the picture. */
  private static void line(Canvas canvas, int x1, int y1, int x2, int y2, int color) {
    canvas.fill(new Area(x1 - 1, y1 - 1, x2 + 1, y2 + 1), color);
  }

  /** The corners' star points and the centre, and on a large board those of the sides too. */
  private List<Point> starPoints() {
    int size = layout.rows();
    if (size != layout.cols()) {
      return List.of();
    }
    int inset = size >= 13 ? 4 : 3;
    int middle = (size + 1) / 2;
    List<Integer> lines = new ArrayList<>(size >= 9 ? List.of(inset, size + 1 - inset) : List.of());
    List<Point> stars = new ArrayList<>();
    if (size % 2 == 1 && size >= 17) {
      lines.add(middle);
    } else if (size % 2 == 1) {
      stars.add(new Point(middle, middle));
    }
    lines.forEach(row -> lines.forEach(col -> stars.add(new Point(row, col))));
    return stars;
  }

  private void coordinates(Canvas canvas) {
    for (int col = 1; col <= layout.cols(); col++) {
      double y = layout.y(layout.rows()) + 0.76 * cell;
      coordinate(canvas, Character.toString('a' + col - 1), layout.x(col), y);
    }
    for (int row = 1; row <= layout.rows(); row++) {
      double x = layout.x(1) - 0.83 * cell;
      coordinate(canvas, String.valueOf(layout.rows() + 1 - row), x, layout.y(row));
    }
  }

  private void coordinate(Canvas canvas, String text, double x, double y) {
    Lettering.write(canvas, text, x, y, 0.3 * cell, 0.14, Palette.LINE);
  }

  private void shadow(Canvas canvas, Point stone) {
    double centreX = layout.x(stone.col()) + 0.05 * cell;
    double centreY = layout.y(stone.row()) + 0.08 * cell;
    double radius = SHADOW_RADIUS * cell;
    canvas.wash(
        areaOf(stone),
        (x, y) -> 0.55 * clamp((1 - length(x - centreX, y - centreY) / radius) / 0.35),
        (x, y) -> Palette.SHADOW);
  }

  private void stone(Canvas canvas, Point stone, boolean black) {
    double centreX = layout.x(stone.col());
    double centreY = layout.y(stone.row());
    double radius = RADIUS * cell;
    // The light falls from the top left.
    Field fromShine =
        (x, y) -> length(x - centreX + 0.3 * radius, y - centreY + 0.4 * radius) / (2 * radius);
    if (black) {
      canvas.disc(centreX, centreY, radius, (x, y) -> blackAt(fromShine.at(x, y) / 0.75));
    } else {
      canvas.disc(centreX, centreY, radius + 0.01 * cell, (x, y) -> Palette.WHITE_RIM);
      canvas.disc(
          centreX, centreY, radius - 0.01 * cell, (x, y) -> whiteAt(fromShine.at(x, y) / 0.8));
    }
  }

  private static int blackAt(double away) {
    return gradient(away, Palette.BLACK_SHINE, 0.4, Palette.BLACK, Palette.BLACK_EDGE);
  }

  private static int whiteAt(double away) {
    return gradient(away, Palette.WHITE_SHINE, 0.55, Palette.WHITE, Palette.WHITE_EDGE);
  }

  private static int gradient(double at, int first, double stop, int middle, int last) {
    return at < stop
        ? mix(first, middle, at / stop)
        : mix(middle, last, clamp((at - stop) / (1 - stop)));
  }

  private void win(Canvas canvas, WinPiece piece) {
    double centreX = layout.x(piece.stone().col());
    double centreY = layout.y(piece.stone().row());
    canvas.stroke(
        areaOf(piece.stone()),
        (x, y) -> cell * piece.distance((x - centreX) / cell, (y - centreY) / cell),
        WIN_PEN * cell,
        (x, y) -> Palette.WIN);
  }

  /** The last stone has a dot, or a ring where the dot would hide its number. */
  private void marks(Canvas canvas, Point stone, Diagram diagram) {
    double centreX = layout.x(stone.col());
    double centreY = layout.y(stone.row());
    Integer number = diagram.numbers().get(stone);
    boolean last = stone.equals(diagram.last());
    if (number == null) {
      if (last) {
        canvas.disc(centreX, centreY, 0.14 * cell, (x, y) -> Palette.LAST);
      }
      return;
    }
    if (last) {
      Field ring = (x, y) -> Math.abs(length(x - centreX, y - centreY) - RADIUS * cell);
      canvas.stroke(areaOf(stone), ring, 0.05 * cell, (x, y) -> Palette.LAST);
    }
    String text = number.toString();
    int ink = diagram.board().has(stone, Color.BLACK) ? Palette.WHITE_SHINE : Palette.INK;
    double height = Math.min(0.34, 0.8 / text.length()) * cell;
    Lettering.write(canvas, text, centreX, centreY, height, 0.17, ink);
  }
}
