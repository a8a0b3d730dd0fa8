package dev.omok.server.picture;

import java.util.Arrays;

/** A rectangle of a picture's pixels, in RGB, on which shapes are painted with smooth edges. */
final class Canvas {
  /** A value for each place in the picture. */
  interface Field {
    double at(double x, double y);
  }

  /** A colour for each place in the picture. */
  interface Paint {
    int at(double x, double y);
  }

  /** The pixels from a top left corner up to, but without, a bottom right one. */
  record Area(int left, int top, int right, int bottom) {
    static Area around(double x, double y, double reach) {
      return new Area(
          (int) Math.floor(x - reach),
          (int) Math.floor(y - reach),
          (int) Math.ceil(x + reach),
          (int) Math.ceil(y + reach));
    }

    int width() {
      return right - left;
    }

    int height() {
      return bottom - top;
    }

    boolean isEmpty() {
      return width() <= 0 || height() <= 0;
    }

    Area within(Area other) {
      return new Area(
          Math.max(left, other.left),
          Math.max(top, other.top),
          Math.min(right, other.right),
          Math.min(bottom, other.bottom));
    }

    Area union(Area other) {
      return new Area(
          Math.min(left, other.left),
          Math.min(top, other.top),
          Math.max(right, other.right),
          Math.max(bottom, other.bottom));
    }
  }

  final Area area;
  private final int[] pixels;

  Canvas(Area area, int ground) {
    this.area = area;
    pixels = new int[area.width() * area.height()];
    Arrays.fill(pixels, ground);
  }

  /** The colour that lies so far, from 0 to 1, on the way from one to another. */
  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xff;
      mixed |= (int) (start + (((to >> shift) & 0xff) - start) * share + 0.5) << shift;
    }
    return mixed;
  }

  static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** How far a place is from the straight stroke between two others. */
  static double distance(double x, double y, double x1, double y1, double x2, double y2) {
    double across = x2 - x1;
    double down = y2 - y1;
    double squared = across * across + down * down;
    double along = squared == 0 ? 0 : clamp(((x - x1) * across + (y - y1) * down) / squared);
    return length(x - x1 - along * across, y - y1 - along * down);
  }

  static double clamp(double share) {
    return share < 0 ? 0 : Math.min(share, 1);
  }

  int at(int x, int y) {
    return pixels[index(x, y)];
  }

  /** Paints with an opacity that may differ from pixel to pixel. */
  void wash(Area bounds, Field opacity, Paint paint) {
    Area part = bounds.within(area);
    for (int y = part.top(); y < part.bottom(); y++) {
      for (int x = part.left(); x < part.right(); x++) {
        double share = clamp(opacity.at(x + 0.5, y + 0.5));
        if (share > 0) {
          pixels[index(x, y)] = mix(at(x, y), paint.at(x + 0.5, y + 0.5), share);
        }
      }
    }
  }

  /** Paints all that is within {@code reach} of a figure, given the distance from that figure. */
  void stroke(Area bounds, Field distance, double reach, Paint paint) {
    wash(bounds, (x, y) -> reach - distance.at(x, y) + 0.5, paint);
  }

  void disc(double centreX, double centreY, double radius, Paint paint) {
    stroke(
        Area.around(centreX, centreY, radius + 1),
        (x, y) -> length(x - centreX, y - centreY),
        radius,
        paint);
  }

  void fill(Area bounds, int color) {
    Area part = bounds.within(area);
    for (int y = part.top(); y < part.bottom() && !part.isEmpty(); y++) {
      Arrays.fill(pixels, index(part.left(), y), index(part.right(), y), color);
    }
  }

  /** Gives each column of a part of this canvas its own colour. */
  void stripes(Area part, int[] colors) {
    for (int y = part.top(); y < part.bottom() && !part.isEmpty(); y++) {
      System.arraycopy(colors, 0, pixels, index(part.left(), y), colors.length);
    }
  }

  private int index(int x, int y) {
    return (y - area.top()) * area.width() + x - area.left();
  }
}
