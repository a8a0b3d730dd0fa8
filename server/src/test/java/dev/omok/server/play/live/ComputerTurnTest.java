package dev.omok.server.play.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Point;
import dev.omok.core.engine.Budget;
import dev.omok.core.engine.Engine;
import dev.omok.core.game.Action;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Opening;
import dev.omok.core.game.Phase;
import dev.omok.core.game.Settings;
import dev.omok.core.game.Terms;
import dev.omok.core.game.TimeControl;
import dev.omok.core.rules.Rule;
import dev.omok.server.player.Player;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ComputerTurnTest {
  private static final Budget BUDGET = Budget.ofNodes(20_000);

  private final Engine engine = new Engine();
  private Game game;

  @ParameterizedTest
  @EnumSource(Opening.class)
  void twoComputersGetThroughAnyOpening(Opening opening) {
    for (int seed = 0; seed < 3; seed++) {
      start(opening);
      while (game.nextPly() <= 7) {
        play(decide(seed));
      }
      assertThat(game.phase()).isEqualTo(Phase.PLAY);
    }
  }

  @Test
  void itOffersTenWhenWhiteHasThrownTheFourthStoneAway() {
    start(Opening.TARAGUCHI_10);
    for (Point stone : List.of(new Point(8, 8), new Point(7, 8), new Point(7, 9))) {
      play(new Action.Move(game.nextPly(), stone, Integer.MAX_VALUE, 0));
      play(new Action.Choose(Choice.STAY));
    }
    play(new Action.Move(4, new Point(11, 11), Integer.MAX_VALUE, 0));

    assertThat(decide(0)).isEqualTo(new Action.Choose(Choice.OFFER_TEN));
    play(decide(0));
    play(decide(0));
    assertThat(game.phase()).isEqualTo(Phase.PICK);
  }

  @Test
  void itsOffersInASymmetricPositionAreLegal() {
    soosyrv(new Point(8, 9), 8);
    play(new Action.Choose(Choice.STAY));

    play(decide(0));

    assertThat(game.phase()).isEqualTo(Phase.PICK);
  }

  @Test
  void itKeepsBlackWhenOneOfferWinsAndPicksTheOfferThatIsFarFromPlay() {
    soosyrv(new Point(15, 15), 2);
    assertThat(decide(0)).isEqualTo(new Action.Choose(Choice.STAY));
    play(decide(0));
    play(new Action.OfferFifths(List.of(new Point(9, 7), new Point(1, 1))));

    assertThat(decide(0)).isEqualTo(new Action.Pick(new Point(1, 1)));
  }

  private void soosyrv(Point fourth, int declared) {
    start(Opening.SOOSYRV_8);
    for (Point stone : List.of(new Point(8, 8), new Point(7, 8), new Point(7, 9))) {
      play(new Action.Move(game.nextPly(), stone, Integer.MAX_VALUE, 0));
    }
    play(new Action.Choose(Choice.STAY));
    play(new Action.Move(4, fourth, Integer.MAX_VALUE, 0));
    play(new Action.Declare(declared));
  }

  private void start(Opening opening) {
    game =
        Game.replay(
            Game.between(
                Player.computerId(1),
                Player.computerId(4),
                new Settings(Rule.RENJU, 15, opening, TimeControl.NONE),
                Terms.CASUAL,
                0));
  }

  private Action decide(long seed) {
    return new ComputerTurn(engine, game, BUDGET).decide(seed);
  }

  private void play(Action action) {
    Decision decision = game.decide(game.turn().flatMap(game::player).orElseThrow(), action, 0);
    assertThat(decision).as("%s", action).isInstanceOf(Decision.Accepted.class);
    ((Decision.Accepted) decision).events().forEach(event -> game = game.after(event));
  }
}
