package dev.omok.server.picture;

import dev.omok.core.board.Point;
import dev.omok.server.picture.Canvas.Area;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game as an animated GIF. After the first frame, only what a move changes is painted or sent.
 */
final class Animation {
  private static final Duration EACH_MOVE = Duration.ofMillis(700);
  private static final Duration AT_THE_END = Duration.ofSeconds(4);

  private final Painter painter;
  private final Area picture;
  private final GifWriter gif;

  /** The palette's index for each pixel, as the frames so far leave it. */
  private final byte[] shown;

  private Animation(Layout layout) {
    painter = new Painter(layout);
    picture = layout.picture();
    gif = new GifWriter(picture.width(), picture.height());
    shown = new byte[picture.width() * picture.height()];
  }

  static byte[] of(List<Diagram> frames, Layout layout) {
    Animation animation = new Animation(layout);
    for (int i = 0; i < frames.size(); i++) {
      animation.add(
          frames.get(i),
          i == 0 ? List.of(layout.picture()) : animation.changes(frames.get(i - 1), frames.get(i)),
          i == frames.size() - 1 ? AT_THE_END : EACH_MOVE);
    }
    return animation.gif.finish();
  }

  /**
   * The new stone, the one that was last before it, and where the outline of a five has changed.
   */
  private List<Area> changes(Diagram before, Diagram after) {
    Set<Point> points = new HashSet<>();
    Stream.of(before.last(), after.last()).filter(Objects::nonNull).forEach(points::add);
    Set<WinPiece> gone = piecesOnlyIn(before, after);
    Set<WinPiece> come = piecesOnlyIn(after, before);
    Stream.concat(gone.stream(), come.stream())
        .filter(piece -> gone.contains(piece) != come.contains(piece))
        .forEach(piece -> points.add(piece.stone()));
    return points.stream().map(painter::areaOf).toList();
  }

  private static Set<WinPiece> piecesOnlyIn(Diagram one, Diagram other) {
    return one.wins().stream()
        .filter(line -> !other.wins().contains(line))
        .flatMap(WinPiece::of)
        .collect(Collectors.toSet());
  }

  private void add(Diagram diagram, List<Area> patches, Duration delay) {
    Area frame = patches.stream().reduce(Area::union).orElseThrow();
    byte[] changed = new byte[frame.width() * frame.height()];
    for (Area patch : patches) {
      Canvas canvas = painter.paint(diagram, patch);
      for (int y = patch.top(); y < patch.bottom(); y++) {
        for (int x = patch.left(); x < patch.right(); x++) {
          byte index = Palette.indexOf(canvas.at(x, y));
          if (shown[y * picture.width() + x] != index) {
            shown[y * picture.width() + x] = index;
            changed[(y - frame.top()) * frame.width() + x - frame.left()] = index;
          }
        }
      }
    }
    gif.frame(frame, changed, delay);
  }
}
