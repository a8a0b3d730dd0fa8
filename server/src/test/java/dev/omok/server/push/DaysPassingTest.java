package dev.omok.server.push;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.omok.core.board.Color;
import dev.omok.core.game.Action;
import dev.omok.core.game.ConditionalMoves;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.play.store.ConditionalMoveStore;
import dev.omok.server.play.store.DaysOff;
import dev.omok.server.testing.PushService;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What days do to a slow game to which nobody is connected. */
class DaysPassingTest extends OnASite {
  private static final Duration MOMENT = Duration.ofSeconds(10);

  @Test
  void aPlayerIsRemindedOnceTakesDaysOffAndLosesAtTheDeadline() {
    site.begin(GAME);
    site.play(GAME, "h8");
    PushService.Device black = site.subscribe("black", "");
    PushService.Device white = site.subscribe("white", ",'language':'ko-KR'");
    site.play(GAME, "h9");
    site.send();
    assertThat(black.next().text())
        .isEqualTo("It is your move against white. | You have 3 days to move.");

    Duration fourFifths = Duration.ofDays(3).multipliedBy(4).dividedBy(5);
    site.pass(fourFifths.minus(MOMENT));
    assertThat(black.unread()).isZero();
    assertThat(site.one().tables().gamesInMemory() + site.other().tables().gamesInMemory())
        .isZero();
    site.pass(MOMENT);
    assertThat(black.next().text())
        .isEqualTo("Your time against white is running out. | You have 14 hours to move.");
    site.act(GAME, "white", new Action.Offer(Proposal.DRAW));
    site.pass(Duration.ofHours(1));
    assertThat(black.unread()).isZero();

    site.daysOff().take("black", 10).join();
    site.pass(Duration.ofDays(10).minus(MOMENT));
    assertThat(site.stored(GAME).status()).isEqualTo(Status.PLAYING);
    assertThat(black.unread()).isZero();
    site.pass(MOMENT);
    assertThat(black.next().text()).endsWith("You have 13 hours to move.");

    site.pass(Duration.ofHours(71).minus(fourFifths).minus(MOMENT));
    assertThat(site.stored(GAME).status()).isEqualTo(Status.PLAYING);
    site.pass(MOMENT);
    awaitEnd(GAME, new Result(Color.WHITE, Result.Reason.TIMEOUT));
    site.send();
    assertThat(black.next().text()).isEqualTo("You lost against white. | Black ran out of time.");
    assertThat(white.next().text()).isEqualTo("black 님에게 이겼습니다. | 흑의 시간이 다 되었습니다.");
    assertThat(black.unread() + white.unread()).isZero();
  }

  @Test
  void daysOffCoverAGameThatBeginsDuringThemAndComeBackAfterAYear() {
    DaysOff daysOff = site.daysOff();
    assertThat(daysOff.take("black", 20).join().daysLeft()).isEqualTo(10);
    assertThat(daysOff.take("black", 20).join().daysLeft()).as("a repeat").isEqualTo(10);
    assertThatThrownBy(() -> daysOff.take("black", 5).join()).hasMessageContaining("already");
    site.begin(GAME);

    site.pass(Duration.ofHours(4 * 24 + 1));
    assertThat(daysOff.end("black").join()).isEqualTo(new DaysOff.Allowance(25, Optional.empty()));
    assertThatThrownBy(() -> daysOff.take("black", 26).join()).hasMessageContaining("25 of");
    site.pass(Duration.ofDays(3).minus(MOMENT));
    assertThat(site.stored(GAME).status()).isEqualTo(Status.PLAYING);
    site.pass(MOMENT);
    awaitEnd(GAME, new Result(null, Result.Reason.ABORTED));

    site.pass(Duration.ofDays(357));
    assertThat(daysOff.of("black").join().daysLeft()).isEqualTo(25);
    site.pass(Duration.ofDays(1));
    assertThat(daysOff.of("black").join().daysLeft()).isEqualTo(30);
  }

  @Test
  void conditionalMovesSurviveARestartAndATakebackAndArePlayedOnce() {
    site.begin(GAME);
    site.play(GAME, "h8 a1 i8");
    Game planned = site.stored(GAME);
    var store = new ConditionalMoveStore(site.database(), site.writes());
    var moves = new ConditionalMoves(planned.moves(), List.of(Site.points("g8 j8 k8 h9")));
    assertThat(store.set(GAME, planned.version() - 1, "black", moves).join()).isFalse();
    assertThat(store.set(GAME, planned.version(), "black", moves).join()).isTrue();

    takeBack("black", "white");
    site.restart();
    site.play(GAME, "i8 g8");
    assertThat(site.stored(GAME).moves()).isEqualTo(Site.points("h8 a1 i8 g8 j8"));

    takeBack("white", "black");
    site.play(GAME, "g8");
    assertThat(site.stored(GAME).moves())
        .as("not a second time")
        .isEqualTo(Site.points("h8 a1 i8 g8"));
    site.play(GAME, "j8 k8");
    assertThat(site.stored(GAME).moves()).isEqualTo(Site.points("h8 a1 i8 g8 j8 k8 h9"));
    assertThat(site.texts("select game_id from conditional_moves")).isEmpty();
  }

  @Test
  void aConditionalMoveCanWinAndItsPlayerHearsOnlyOfThat() {
    site.begin(GAME);
    site.play(GAME, "h8 a1 i8 a2 j8 a3 k8");
    PushService.Device black = site.subscribe("black", "");
    Game planned = site.stored(GAME);
    new ConditionalMoveStore(site.database(), site.writes())
        .set(
            GAME,
            planned.version(),
            "black",
            new ConditionalMoves(
                planned.moves(), List.of(Site.points("g8 l8"), Site.points("l8 g8"))))
        .join();

    site.play(GAME, "l8");
    site.send();

    assertThat(site.other().tables().game(GAME).result())
        .contains(new Result(Color.BLACK, Result.Reason.FIVE));
    assertThat(black.next().kind()).isEqualTo("result");
    assertThat(black.unread()).isZero();
    assertThat(site.texts("select game_id from conditional_moves")).isEmpty();
  }

  private void takeBack(String asker, String other) {
    site.act(GAME, asker, new Action.Offer(Proposal.TAKEBACK));
    site.act(GAME, other, new Action.Accept(Proposal.TAKEBACK));
  }

  private void awaitEnd(String id, Result result) {
    await().untilAsserted(() -> assertThat(site.stored(id).result()).contains(result));
  }
}
