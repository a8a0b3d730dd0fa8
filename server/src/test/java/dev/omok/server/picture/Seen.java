package dev.omok.server.picture;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;

/**
 * A picture as the JDK decodes it, read as a person would: it finds the wood, and on it the points
 * of a board of so many rows and columns.
 */
public final class Seen {
  final BufferedImage image;
  private final int rows;
  private final int cols;
  private final double cell;
  private final double left;
  private final double top;

  private Seen(BufferedImage image, int rows, int cols) {
    this.image = image;
    this.rows = rows;
    this.cols = cols;
    int[] across =
        IntStream.range(0, image.getWidth())
            .filter(x -> !isPaper(image.getRGB(x, image.getHeight() / 2)))
            .toArray();
    int width = across[across.length - 1] + 1 - across[0];
    cell = Math.round(width / (cols + 1.4));
    left = (image.getWidth() - (cols - 1) * cell) / 2;
    top = (image.getHeight() - (rows - 1) * cell) / 2;
  }

  public static Seen png(byte[] file, int rows, int cols) throws IOException {
    assertThat(file).startsWith(0x89, 'P', 'N', 'G');
    return new Seen(ImageIO.read(new ByteArrayInputStream(file)), rows, cols);
  }

  /** Each frame, laid over those before it. */
  public static List<Seen> gif(byte[] file, int size) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(file)));
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    int[] shown = new int[width * height];
    List<Seen> frames = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      BufferedImage frame = reader.read(i);
      var tree =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      var place = (IIOMetadataNode) tree.getElementsByTagName("ImageDescriptor").item(0);
      int corner =
          Integer.parseInt(place.getAttribute("imageTopPosition")) * width
              + Integer.parseInt(place.getAttribute("imageLeftPosition"));
      int across = frame.getWidth();
      int[] pixels = frame.getRGB(0, 0, across, frame.getHeight(), null, 0, across);
      for (int at = 0; at < pixels.length; at++) {
        if (pixels[at] >>> 24 != 0) {
          shown[corner + at / across * width + at % across] = pixels[at];
        }
      }
      BufferedImage whole = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      whole.getRaster().setDataElements(0, 0, width, height, shown);
      frames.add(new Seen(whole, size, size));
    }
    return frames;
  }

  /** It looks beside each point's lines, its dot and its number. */
  public Board board() {
    Board board = Board.empty(rows, cols);
    for (Point point : points(any -> true)) {
      int color = at(point, -0.16, -0.32);
      if (red(color) < 130 && Math.abs(red(color) - blue(color)) < 20) {
        board = board.with(point, Color.BLACK);
      } else if (blue(color) > 200) {
        board = board.with(point, Color.WHITE);
      }
    }
    return board;
  }

  /** The stones with a red dot. */
  public List<Point> dotted() {
    return points(point -> isRed(at(point, 0, 0)));
  }

  /** The stones that have the five's red outline on two opposite sides. */
  public List<Point> outlined() {
    Board board = board();
    return points(
        point ->
            !board.isFree(point)
                && ((isRed(at(point, 0.53, 0)) && isRed(at(point, -0.53, 0)))
                    || (isRed(at(point, 0, 0.53)) && isRed(at(point, 0, -0.53)))));
  }

  /** How many pixels about a place, in cells from a point, have a colour of some kind. */
  long count(Point point, double across, double down, IntPredicate kind) {
    int reach = (int) (0.2 * cell);
    int x = (int) (left + (point.col() - 1 + across) * cell) - reach;
    int y = (int) (top + (point.row() - 1 + down) * cell) - reach;
    return IntStream.of(image.getRGB(x, y, 2 * reach, 2 * reach, null, 0, 2 * reach))
        .filter(kind)
        .count();
  }

  int[] pixels() {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private List<Point> points(Predicate<Point> wanted) {
    return IntStream.range(0, rows * cols)
        .mapToObj(i -> new Point(i / cols + 1, i % cols + 1))
        .filter(wanted)
        .toList();
  }

  private int at(Point point, double across, double down) {
    return image.getRGB(
        (int) (left + (point.col() - 1 + across) * cell),
        (int) (top + (point.row() - 1 + down) * cell));
  }

  private static boolean isPaper(int color) {
    return blue(color) > 200;
  }

  private static boolean isRed(int color) {
    return red(color) > 140 && red(color) > 2 * ((color >> 8) & 0xff);
  }

  static int red(int color) {
    return (color >> 16) & 0xff;
  }

  private static int blue(int color) {
    return color & 0xff;
  }
}
