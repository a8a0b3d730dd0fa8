package dev.omok.server.picture;

import static java.util.Objects.requireNonNull;

import dev.omok.server.picture.Canvas.Area;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The digits and small letters, as strokes of a round pen, so that they are smooth at any size. */
final class Lettering {
  /**
   * A glyph is 8 wide. A digit reaches from 0 down to 14, a small letter starts at 4, and a tail
   * ends at 18. A semicolon lifts the pen. Between commas stands a place, as "x y", or an arc, as
   * its centre, its two radii, and the degrees clockwise from three o'clock at its start and end.
   */
  private static final String STROKES =
      """
      0 4 7 4 7 0 360
      1 1.5 2.8, 5 0, 5 14
      2 4 3.8 3.8 3.8 190 395, 0 14, 8 14
      3 3.9 3.3 3.6 3.3 200 450; 3.9 10.3 4.1 3.7 270 520
      4 6.2 14, 6.2 0, -0.3 10, 8.6 10
      5 7.3 0, 1.3 0, 3.8 9.6 4.2 4.4 228 510
      6 4 9.7 4 4.3 0 360; 4.8 9 4.8 9 170 295
      7 0 0, 8 0, 2.8 14
      8 4 3.2 3.5 3.2 0 360; 4 10.2 4 3.8 0 360
      9 4 4.3 4 4.3 0 360; 3.2 5 4.8 9 -10 115
      a 4 7 3.5 3 205 360, 7.5 14; 7.5 8.4, 3.6 11.2 3.3 2.8 270 60, 7.5 11.5
      b 0 0, 0 14; 4 9 4 5 0 360
      c 4.6 9 4.3 5 45 315
      d 8 0, 8 14; 4 9 4 5 0 360
      e 0 9, 4 9 4 5 360 40
      f 6.3 2.6 2.8 2.6 290 180, 3.5 14; 1 4.6, 7 4.6
      g 4 8.7 4 4.7 0 360; 8 4, 4 14.6 4 3.4 0 150
      h 0.3 0, 0.3 14; 4 7.8 3.7 3.8 180 360, 7.7 14
      i 4 4.4, 4 14; 4 0.3, 4 0.7
      j 5 4.4, 2.6 15.6 2.4 2.4 0 110; 5 0.3, 5 0.7
      k 0.8 0, 0.8 14; 7.2 4, 0.8 10.4; 3.2 8.2, 7.8 14
      l 3.5 0, 5.5 12 2 2 180 80
      m -2 4, -2 14; 1 7.2 3 3.2 180 360, 4 14; 7 7.2 3 3.2 180 360, 10 14
      n 0.3 4, 0.3 14; 4 7.8 3.7 3.8 180 360, 7.7 14
      o 4 9 4.3 5 0 360
      p 0 4, 0 18; 4 9 4 5 0 360
      q 8 4, 8 18; 4 9 4 5 0 360
      r 1.8 4, 1.8 14; 6 8.4 4.2 4.4 180 285
      s 4 6.5 3.3 2.5 330 90, 4 11.5 3.5 2.5 270 510
      t 3.3 1.2, 5.6 11.7 2.3 2.3 180 65; 1 4.4, 6.8 4.4
      u 0.3 4, 4 10.2 3.7 3.8 180 0; 7.7 4, 7.7 14
      v 0 4, 4 14, 8 4
      w -2 4, 1 14, 4 4.6, 7 14, 10 4
      x 0.3 4, 7.7 14; 7.7 4, 0.3 14
      y 0 4, 4.1 14; 8 4, 2.8 17.3, 1 18
      z 0.5 4, 7.5 4, 0.3 14, 7.7 14
      """;

  private static final double WIDTH = 8;
  private static final double HEIGHT = 14;
  private static final double ADVANCE = 11.5;

  /** How far from its middle any stroke of a glyph can be. */
  private static final double REACH = 11;

  private static final int STEPS_IN_AN_ARC = 16;

  private record Place(double x, double y) {}

  private record Segment(Place from, Place to) {}

  private static final Map<Character, List<Segment>> GLYPHS =
      STROKES
          .lines()
          .collect(Collectors.toMap(line -> line.charAt(0), line -> segments(line.substring(2))));

  private Lettering() {}

  /**
   * Writes a text about its middle.
   *
   * @param height of a digit, in pixels
   * @param weight the pen's width, as a share of that height
   */
  static void write(
      Canvas canvas, String text, double x, double y, double height, double weight, int color) {
    double scale = height / HEIGHT;
    double pen = weight * height / 2;
    for (int i = 0; i < text.length(); i++) {
      List<Segment> glyph = requireNonNull(GLYPHS.get(text.charAt(i)));
      double middle = x + (i - (text.length() - 1) / 2.0) * ADVANCE * scale;
      canvas.stroke(
          Area.around(middle, y, REACH * scale + pen + 1),
          (atX, atY) ->
              scale
                  * distance(
                      glyph, (atX - middle) / scale + WIDTH / 2, (atY - y) / scale + HEIGHT / 2),
          pen,
          (atX, atY) -> color);
    }
  }

  private static double distance(List<Segment> glyph, double x, double y) {
    double nearest = Double.MAX_VALUE;
    for (Segment each : glyph) {
      double away =
          Canvas.distance(x, y, each.from().x(), each.from().y(), each.to().x(), each.to().y());
      nearest = Math.min(nearest, away);
    }
    return nearest;
  }

  private static List<Segment> segments(String glyph) {
    List<Segment> segments = new ArrayList<>();
    for (String stroke : glyph.split("; ", -1)) {
      List<Place> places =
          Arrays.stream(stroke.split(", ", -1)).flatMap(part -> places(part).stream()).toList();
      for (int i = 1; i < places.size(); i++) {
        segments.add(new Segment(places.get(i - 1), places.get(i)));
      }
    }
    return List.copyOf(segments);
  }

  private static List<Place> places(String part) {
    double[] n = Arrays.stream(part.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    if (n.length == 2) {
      return List.of(new Place(n[0], n[1]));
    }
    List<Place> arc = new ArrayList<>();
    for (int step = 0; step <= STEPS_IN_AN_ARC; step++) {
      double angle = Math.toRadians(n[4] + (n[5] - n[4]) * step / STEPS_IN_AN_ARC);
      arc.add(new Place(n[0] + n[2] * Math.cos(angle), n[1] + n[3] * Math.sin(angle)));
    }
    return arc;
  }
}
