package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.Locale;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class LiveGameIT extends BrowserTest {
  @Test
  void twoFriendsPlayPastAnOverlineAndAReloadToAFiveWhileAThirdWatches() {
    Visitor black = stranger().open("/").press("Play a friend");
    String link = black.field("Link to this game").inputValue();
    Visitor watcher = stranger().open(link).sees("invites you to play");
    Visitor white = stranger().open(link).press("Join the game");
    watcher.sees("Black to play");
    black.sees("1 watching");
    assertThat(black.page()).hasTitle("● Your turn – Omok");
    assertThat(white.page()).hasTitle("Opponent's turn – Omok");

    alternate(black, white, "c10 h8 d10 i8 e10 j8 g10 k8 h10 a1 f10");
    watcher.sees("Six or more in a row does not win");
    assertThat(watcher.find(".dud")).hasCount(1);

    white.page().reload();
    white.seesStones(11).play("l8").sees("You won");
    black.sees("You lost").sees("White made five in a row.");
    watcher.sees("White wins").seesStones(12);
    assertThat(watcher.find(".win")).hasCount(1);
    assertThat(watcher.button("Rematch")).hasCount(0);
  }

  @Test
  void aQuickMatchLeadsToARematchWithColoursSwapped() {
    Visitor one = stranger().open("/").press("Quick match").sees("Looking for an opponent");
    Visitor two = stranger().open("/").press("Quick match");
    assertThat(one.find(".seat.far")).containsText("Online");
    assertThat(two.find(".seat.far")).containsText("Online");
    Visitor black = one.page().title().contains("Your turn") ? one : two;
    Visitor white = black.equals(one) ? two : one;
    String firstGame = black.page().url();

    alternate(black, white, Match.SHORT_WIN);
    white.press("Rematch").sees("You offered a rematch.");
    black.sees("Your opponent offers a rematch.").press("Accept");

    white.sees("Your turn").seesStones(0).play("j10");
    black.sees("Your turn").seesStones(1);
    assertThat(black.page().url()).isEqualTo(white.page().url()).isNotEqualTo(firstGame);
  }

  @Test
  void swap2IsToldStepByStepAndTheLastChoiceSwapsTheSeats() {
    Match match = Match.start("{'opening':'swap2','size':15}");
    Visitor first = browserOf(match.black()).open(match.path());
    Visitor second = browserOf(match.white()).open(match.path());

    second.sees("is placing the first three stones");
    first.sees("Place black, white and black").play("h8").sees("Next: White").play("h9").play("i8");
    second.sees("Pick your colour").press("Add two").sees("Place white and black");
    second.play("c3").play("d4");
    first.sees("Pick your colour. White moves next.");
    assertThat(first.button("Add two")).hasCount(0);
    first.press("Play White").play("g8");

    second.hears("You play Black.").sees("Your turn");
    assertThat(first.find(".stage .stone.white")).hasCount(3);
    assertThat(match.stored().getString("players.white.id")).isEqualTo(match.black().id());
  }

  @Test
  void aForbiddenRenjuMoveIsRefusedWithItsReasonAndTheTurnStays() {
    Match match = Match.start("{'rule':'renju'}").play(Match.DOUBLE_THREE_AHEAD);
    Visitor black = browserOf(match.black()).open(match.path()).awaitTurn();
    assertThat(black.find(".cross")).hasCount(1);

    black.click("h8");

    assertThat(black.find(".toast")).hasText("h8 is forbidden for Black: double three.");
    black.seesStones(8).play("m3");
  }

  @Test
  void aRefusalReachesAKoreanBrowserInKorean() {
    Match match = Match.start("{'opening':'pro','size':15}");
    Visitor black = browserOf(match.black(), desktop().setLocale("ko-KR")).open(match.path());

    black.sees("첫 수는 한가운데에 둡니다.").click("a1").sees("오프닝 규칙상 둘 수 없는 자리입니다.");
  }

  @Test
  void twoTabsOfOnePlayerStayInStep() {
    Match match = Match.start("{}");
    Visitor tab = browserOf(match.black()).open(match.path());
    Visitor otherTab = tab.newTab().open(match.path()).sees("Your turn");

    tab.play("h8");
    otherTab.seesStones(1).sees("Opponent's turn");
    match.play("a1");
    otherTab.play("i8");

    tab.seesStones(3).sees("Opponent's turn");
  }

  @Test
  void theComputerIsOnePressAwayAndPlaysToAResult() {
    Visitor human = stranger().open("/").press("Play the computer").sees("Computer, level 2");

    // Stones that lie a knight's move apart or more make no line, so the computer must win.
    for (int row = 1; row <= 19 && human.find(".win").count() == 0; row++) {
      int col = 2 * row % 19 + 1;
      int stones = human.stones().count();
      if (human
              .find(String.format(Locale.ROOT, ".stone[transform='translate(%d %d)']", col, row))
              .count()
          == 0) {
        human.play((char) ('a' + col - 1) + String.valueOf(20 - row)).seesStones(stones + 2);
        assertThat(human.find(".board.playable, .win")).hasCount(1);
      }
    }

    human.sees("You lost").sees("White made five in a row.");
  }

  private static void alternate(Visitor black, Visitor white, String moves) {
    String[] points = moves.split(" ", -1);
    for (int i = 0; i < points.length; i++) {
      (i % 2 == 0 ? black : white).play(points[i]);
    }
  }
}
