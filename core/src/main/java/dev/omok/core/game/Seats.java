package dev.omok.core.game;

import dev.omok.core.board.Color;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Who plays which colour. A free seat is null. */
record Seats(@Nullable Seat black, @Nullable Seat white) {
  static final Seats EMPTY = new Seats(null, null);

  Optional<Seat> get(Color color) {
    return Optional.ofNullable(color == Color.BLACK ? black : white);
  }

  Optional<Color> colorOf(String player) {
    if (black != null && black.player().equals(player)) {
      return Optional.of(Color.BLACK);
    }
    return white != null && white.player().equals(player)
        ? Optional.of(Color.WHITE)
        : Optional.empty();
  }

  boolean full() {
    return black != null && white != null;
  }

  Seats with(Color color, Seat seat) {
    return color == Color.BLACK ? new Seats(seat, white) : new Seats(black, seat);
  }

  Seats change(Color color, UnaryOperator<Seat> change) {
    return with(color, change.apply(get(color).orElseThrow()));
  }

  Seats swapped() {
    return new Seats(white, black);
  }
}
