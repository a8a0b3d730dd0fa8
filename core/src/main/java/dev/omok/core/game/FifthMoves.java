package dev.omok.core.game;

import dev.omok.core.board.Point;
import dev.omok.core.game.Decision.Accepted;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Decides the steps by which renju's openings arrive at the fifth stone: a number, that many
 * offers, and a pick.
 */
final class FifthMoves {
  static final int PLY = 5;

  private final Referee referee;
  private final Progress progress;

  FifthMoves(Referee referee) {
    this.referee = referee;
    this.progress = referee.game().progress;
  }

  Decision declare(int count) {
    return inStep(
        Step.Declare.class,
        step ->
            count < 1 || count > step.most()
                ? Refusal.BAD_COUNT.refused("Declare a number from 1 to " + step.most() + ".")
                : new Accepted(new Event.Declared(referee.now(), referee.seat(), count)));
  }

  Decision offer(List<Point> points) {
    return inStep(
        Step.OfferFifths.class,
        step ->
            wrongOffer(points, step.count())
                .orElseGet(
                    () ->
                        new Accepted(
                            new Event.OfferedFifths(referee.now(), referee.seat(), points))));
  }

  Decision pick(Point point) {
    return inStep(
        Step.Pick.class,
        step ->
            step.points().contains(point)
                ? new Accepted(new Event.Moved(referee.now(), point, 0))
                : Refusal.NOT_OFFERED.refused());
  }

  private <S extends Step> Decision inStep(Class<S> kind, Function<S, Decision> decide) {
    Step step = progress.step();
    if (!kind.isInstance(step)) {
      return Refusal.NO_CHOICE.refused();
    }
    return referee.isOnMove() ? decide.apply(kind.cast(step)) : Refusal.NOT_YOUR_TURN.refused();
  }

  private Optional<Decision> wrongOffer(List<Point> points, int count) {
    if (points.size() != count) {
      return Optional.of(
          Refusal.BAD_COUNT.refused(
              String.format(
                  Locale.ROOT,
                  "The number of fifth moves to offer is %d, not %d.",
                  count,
                  points.size())));
    }
    Placement placement = new Placement(referee);
    return points.stream()
        .flatMap(point -> placement.wrongPoint(point, null).stream())
        .findFirst()
        .or(() -> samePosition(points));
  }

  private Optional<Decision> samePosition(List<Point> points) {
    int size = progress.board().rows();
    for (Point point : points) {
      if (Collections.frequency(points, point) > 1) {
        return Optional.of(Refusal.SYMMETRIC.refused(point.text(size) + " is offered twice."));
      }
    }
    return Symmetry.twins(progress.board()).stream()
        .map(twins -> points.stream().filter(twins::contains).toList())
        .filter(offered -> offered.size() > 1)
        .findFirst()
        .map(
            offered ->
                Refusal.SYMMETRIC.refused(
                    "%s and %s are symmetric, so they give the same position. Offer only one of them."
                        .formatted(offered.get(0).text(size), offered.get(1).text(size))));
  }
}
