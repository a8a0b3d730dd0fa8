package dev.omok.server.picture;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.QueryParam;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;

/**
 * How to draw a game.
 *
 * @param ply the move after which to stop
 */
public record PictureQuery(
    @QueryParam("ply") @Range(min = 0, max = 10_000) @Nullable Integer ply,
    @QueryParam("numbers") @Nullable Boolean numbers,
    @QueryParam("shape") @Nullable Shape shape) {

  public Picture picture(Sequence sequence, Picture.Kind kind) {
    return new Picture(
        sequence.upTo(ply),
        kind,
        requireNonNullElse(shape, Shape.BOARD),
        Boolean.TRUE.equals(numbers));
  }
}
