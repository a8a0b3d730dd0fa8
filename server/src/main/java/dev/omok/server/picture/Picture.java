package dev.omok.server.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Named;
import java.util.UUID;

/** All that decides a picture's bytes. */
public record Picture(Sequence sequence, Kind kind, Shape shape, boolean numbered) {
  /** A PNG shows the last position, and a GIF every move up to it. */
  public enum Kind implements Named {
    PNG,
    GIF;

    public String mediaType() {
      return "image/" + id();
    }
  }

  /** Raise it when pictures come to look different, so that no cache keeps an old one. */
  private static final int LOOK = 1;

  /** About so many frames take as long to draw as a whole board. */
  private static final int FRAMES_PER_BOARD = 25;

  public byte[] draw() {
    Layout layout = Layout.of(sequence.setup().rows(), sequence.setup().cols(), shape);
    return switch (kind) {
      case PNG -> Png.of(sequence.diagram(numbered), layout);
      case GIF -> Animation.of(sequence.frames(numbered), layout);
    };
  }

  /** The same on every node, and known without drawing. */
  String etag() {
    return "W/\"" + UUID.nameUUIDFromBytes((LOOK + " " + this).getBytes(UTF_8)) + "\"";
  }

  /** How many still pictures it counts as. */
  int cost() {
    return kind == Kind.PNG ? 1 : 1 + sequence.moves().size() / FRAMES_PER_BOARD;
  }
}
