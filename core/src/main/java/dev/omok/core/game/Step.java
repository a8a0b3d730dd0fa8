package dev.omok.core.game;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game awaits next, and from whom. A caller that follows the steps can play any {@link
 * Opening} without knowing which one it is. Later openings may add kinds of step.
 */
public sealed interface Step {
  /** The step's name. */
  Phase phase();

  /** The seat that must act. Until colours are settled, it need not be the stone's colour. */
  Color seat();

  /** The colour of the next stone, whether it is placed in this step or in a later one. */
  Color stone();

  /**
   * Place one stone, by {@link Action.Move}.
   *
   * @param zone where it must go; null for anywhere
   */
  record Place(Phase phase, Color seat, Color stone, @Nullable Zone zone) implements Step {
    // Asked for dozens of times while one move is decided and told.
    private static final Place BLACK_ANYWHERE =
        new Place(Phase.PLAY, Color.BLACK, Color.BLACK, null);
    private static final Place WHITE_ANYWHERE =
        new Place(Phase.PLAY, Color.WHITE, Color.WHITE, null);

    /** An ordinary move, in which a player places a stone of their own colour. */
    static Place own(Color stone, @Nullable Zone zone) {
      if (zone == null) {
        return stone == Color.BLACK ? BLACK_ANYWHERE : WHITE_ANYWHERE;
      }
      return new Place(Phase.PLAY, stone, stone, zone);
    }

    /** Whether the opening lets the stone go there. The rule may still forbid it. */
    public boolean allows(Point point) {
      return zone == null || zone.allows(point);
    }
  }

  /** Make one of these choices, by {@link Action.Choose}. */
  record Choose(Phase phase, Color seat, Color stone, List<Choice> choices) implements Step {
    public Choose {
      choices = List.copyOf(choices);
    }

    static Choose swap(Color seat, Color stone) {
      return new Choose(Phase.SWAP, seat, stone, List.of(Choice.SWAP, Choice.STAY));
    }

    /** The first of the choices that leaves the chooser with this colour. */
    public Choice toPlay(Color color) {
      return choices.stream()
          .filter(choice -> choice.seatAfter(seat) == color)
          .findFirst()
          .orElseThrow();
    }
  }

  /** Name a number from 1 to {@code most}, by {@link Action.Declare}. */
  record Declare(Phase phase, Color seat, Color stone, int most) implements Step {}

  /** Offer this many points, no two of them {@link Game#twins}, by {@link Action.OfferFifths}. */
  record OfferFifths(Phase phase, Color seat, Color stone, int count) implements Step {}

  /** Pick one of these points, by {@link Action.Pick}. */
  record Pick(Phase phase, Color seat, Color stone, List<Point> points) implements Step {
    public Pick {
      points = List.copyOf(points);
    }
  }
}
