package dev.omok.core.game;

import static dev.omok.core.game.Proposal.DRAW;
import static dev.omok.core.game.Proposal.REMATCH;
import static dev.omok.core.game.Proposal.TAKEBACK;
import static dev.omok.core.game.Table.GUEST;
import static dev.omok.core.game.Table.OPENER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Action.Accept;
import dev.omok.core.game.Action.Decline;
import dev.omok.core.game.Action.Offer;
import dev.omok.core.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffersTest {
  private final Table table = Table.timed(60, 0).play("h8 i9 h9 i10");

  @Test
  void aDrawOfferOutlivesOnesOwnMoveButNotTheOpponents() {
    table.does(OPENER, new Offer(DRAW)).play("a1");
    assertThat(table.game.offeredBy(DRAW)).contains(Color.BLACK);

    assertThat(table.play("a2").refusal(GUEST, new Accept(DRAW))).isEqualTo(Refusal.NO_OFFER);
  }

  @Test
  void onlyTheOpponentCanAcceptAndAMatchingOfferDoes() {
    table.does(OPENER, new Offer(DRAW));
    assertThat(table.refusal(OPENER, new Accept(DRAW))).isEqualTo(Refusal.NO_OFFER);

    assertThat(table.does(GUEST, new Offer(DRAW)).game.result())
        .contains(new Result(null, Result.Reason.AGREEMENT));
  }

  @Test
  void aDeclinedOfferCannotBeRepeatedUntilTheNextMove() {
    table.does(OPENER, new Offer(DRAW)).does(GUEST, new Decline(DRAW));

    assertThat(table.refusal(OPENER, new Offer(DRAW))).isEqualTo(Refusal.ALREADY_OFFERED);
    assertThat(table.play("a1").does(OPENER, new Offer(DRAW)).game.offeredBy(DRAW)).isPresent();
  }

  @ParameterizedTest
  @CsvSource({"opener, guest, 2", "guest, opener, 3"})
  void aTakebackUndoesTheAskersLastStoneAndRefundsNoTime(String asker, String other, int left) {
    table.waits(7_000).does(asker, new Offer(TAKEBACK)).does(other, new Accept(TAKEBACK));

    assertThat(table.game.stones()).hasSize(left);
    assertThat(table.game.board().freePoints()).isEqualTo(15 * 15 - left);
    assertThat(table.onMove()).isEqualTo(asker);
    assertThat(table.clock(Color.BLACK)).isEqualTo(53_000);
  }

  @Test
  void aLateCopyOfAMoveThatWasTakenBackIsNotPlayedAgain() {
    Action.Move regretted = table.move("a1");
    table
        .does(OPENER, regretted)
        .does(OPENER, new Offer(TAKEBACK))
        .does(GUEST, new Accept(TAKEBACK));

    assertThat(table.refusal(OPENER, regretted)).isEqualTo(Refusal.STALE_PLY);
  }

  @Test
  void aRematchSwapsColoursAndHappensOnce() {
    assertThat(table.refusal(OPENER, new Offer(REMATCH))).isEqualTo(Refusal.GAME_NOT_OVER);
    table
        .does(GUEST, new Action.Resign())
        .does(GUEST, new Offer(REMATCH))
        .does(OPENER, new Accept(REMATCH));

    Game next = Game.replay(table.game.rematch(table.now));
    assertThat(next.player(Color.BLACK)).contains(GUEST);
    assertThat(next.settings()).isEqualTo(table.game.settings());
    assertThat(table.refusal(GUEST, new Offer(REMATCH))).isEqualTo(Refusal.ALREADY_OFFERED);
  }

  @Test
  void endlessMutingStopsButTheGameGoesOn() {
    while (table.game.version() < Referee.MAX_VERSION_FOR_TALK) {
      table.does(GUEST, new Action.Mute(!table.game.hasMuted(Color.WHITE)));
    }

    assertThat(table.refusal(GUEST, new Offer(DRAW))).isEqualTo(Refusal.TOO_MANY_ACTIONS);
    assertThat(table.play("a1").game.stones()).hasSize(5);
  }

  @Test
  void aRatedGameHasNoTakebacksAndNeitherHasItsRematch() {
    Settings settings = new Settings(Rule.STANDARD, 15, Opening.FREE, TimeControl.NONE);
    Game game =
        Game.replay(Game.between("a", "b", settings, new Terms(true), 0))
            .after(new Event.Moved(1, new Point(8, 8), 0));

    assertThat(game.decide("a", new Action.Offer(Proposal.TAKEBACK), 2))
        .isEqualTo(Refusal.NOT_ALLOWED.refused("This game allows no takeback."));
    assertThat(Game.replay(game.rematch(3)).terms().rated()).isTrue();
  }
}
