package dev.omok.server.play.live;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.engine.OpeningStone;
import dev.omok.core.engine.Position;
import dev.omok.core.game.Action;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Game;
import dev.omok.core.game.Phase;
import dev.omok.core.game.Step;
import dev.omok.server.player.Player;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** The computer's action in one step of a game, whichever opening has named the step. */
final class ComputerTurn {
  private static final int TEN = 10;

  private final Engine engine;
  private final Game game;
  private final Budget budget;
  private final Step step;
  private final Position position;

  ComputerTurn(Engine engine, Game game, Budget budget) {
    this.engine = engine;
    this.game = game;
    this.budget = budget;
    step = game.step().orElseThrow();
    position = new Position(game.board(), game.settings().rule(), step.stone());
  }

  Action decide(long seed) {
    if (step instanceof Step.Place place) {
      return new Action.Move(game.nextPly(), stone(place, seed), game.version(), 0);
    }
    if (step instanceof Step.Choose choose) {
      return new Action.Choose(choice(choose));
    }
    if (step instanceof Step.Declare declare) {
      // White picks the weakest offer and the opponent picks the side, so that offer should be
      // even.
      List<OpeningStone> fifths = fifths(declare.most());
      OpeningStone even =
          Collections.min(fifths, Comparator.comparingDouble(fifth -> Math.abs(fifth.advantage())));
      return new Action.Declare(fifths.indexOf(even) + 1);
    }
    if (step instanceof Step.OfferFifths offer) {
      // Sorted by place, so that their order does not tell which is the weakest.
      return new Action.OfferFifths(
          fifths(offer.count()).stream().map(OpeningStone::point).sorted().toList());
    }
    if (step instanceof Step.Pick pick) {
      List<Point> offers = pick.points();
      return new Action.Pick(
          weakest(engine.strongestStones(position, offers.size(), budget, offers::contains))
              .point());
    }
    throw new IllegalStateException("The computer cannot take " + step);
  }

  /** While the opponent can still take either colour, the best stone is the most even one. */
  private Point stone(Step.Place place, long seed) {
    int level = game.player(step.seat()).flatMap(Player::computerLevel).orElseThrow();
    Optional<Point> point =
        step.phase() == Phase.PLAY
            ? engine.move(position, level, seed, budget, place::allows)
            : engine.balancingStone(position, seed, budget, place::allows);
    return point.orElseThrow();
  }

  private Choice choice(Step.Choose choose) {
    if (choose.choices().contains(Choice.OFFER_TEN)) {
      List<OpeningStone> fifths = fifths(TEN);
      if (weakest(fifths).advantage() > 0) {
        return Choice.OFFER_TEN;
      }
      return choose.toPlay(sideAfter(fifths.get(0)));
    }
    OptionalInt declared = game.declared();
    return choose.toPlay(
        declared.isPresent()
            ? sideAfter(weakest(fifths(declared.getAsInt())))
            : engine.favourite(position, budget));
  }

  /** Black's best fifth moves, no two of which give the same position. */
  private List<OpeningStone> fifths(int count) {
    Set<Point> copies =
        game.twins().stream().flatMap(twins -> twins.stream().skip(1)).collect(Collectors.toSet());
    return engine.strongestStones(position, count, budget, point -> !copies.contains(point));
  }

  private static OpeningStone weakest(List<OpeningStone> ranked) {
    return ranked.get(ranked.size() - 1);
  }

  private static Color sideAfter(OpeningStone fifth) {
    return fifth.advantage() > 0 ? Color.BLACK : Color.WHITE;
  }
}
