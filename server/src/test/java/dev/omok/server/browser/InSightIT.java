package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

/** What matters is on the screen, a small one too. */
@QuarkusIntegrationTest
class InSightIT extends BrowserTest {
  private static final String TIMED = "{'clock':{'initialSeconds':600,'incrementSeconds':0}}";

  @Test
  void aTakebackRequestShowsBesideAGhostStoneAndIsSaidToLapseOrToTakeTwoStones() {
    Match match = Match.start("{}").play("h8 h9");
    Visitor black = browserOf(match.black(), smallest()).open(match.path()).tap("i8");

    match.act(match.white(), "{'type':'offer','kind':'takeback'}");
    black
        .seesWholly(".question", ".confirmation")
        .press("Place at i8")
        .sees("The takeback request lapsed");
    match.play("a1");

    black.awaitTurn().press("Take back").sees("You asked to take back the last 2 stones.");
    match.act(match.white(), "{'type':'accept','kind':'takeback'}");
    black.sees("2 stones were taken back.");
  }

  @Test
  void anOpponentWhoLeavesIsNoticedOnTheChatTabWhichHasRoomForSeveralLines() {
    Match match = Match.start(TIMED).play("h8 h9");
    Visitor black =
        browserOf(match.black(), phone().setViewportSize(375, 553))
            .open(match.path())
            .press("Chat");
    assertThat(black.find(".chat-lines").boundingBox().height).isGreaterThan(55);

    match.play("i8");

    black.seesWholly(".call", ".chat form").press("Your opponent is gone").sees("Offer draw");
  }

  @Test
  void anOfferLeavesWordOfAnEarlierPositionAndDecliningItBringsTheButtonsBack() {
    Match match = Match.start("{}").play("h8 h9 i8 i9");
    Visitor black = browserOf(match.black(), phone().setViewportSize(390, 664)).open(match.path());
    match.act(match.white(), "{'type':'offer','kind':'draw'}");

    black.sees("Decline").press("Moves").press("Previous move").press("Chat");
    black.sees("This is an earlier position").press("Your opponent offers").seesStones(4);

    black
        .seesNo(".call:has-text('earlier')")
        .press("Your opponent offers")
        .press("Decline")
        .seesWholly(".usual");
  }

  @Test
  void aGameWithoutAClockOrAMoveSaysWhenItCanBeClaimed() {
    Match match = Match.start("{}").play("h8");
    Visitor black = browserOf(match.black()).open(match.path()).sees("you can abort but not claim");

    match.play("h9 i8");

    black.sees("you can claim the win in 7 days");
  }

  @Test
  void aFinishedGameShowsItsLastMoveAndOneWayToItsReview() {
    Match match = Match.start(TIMED).play("h8 i9 h9 h7 i8 g8 f9 g9 g10 e8 j7 k6 j8 h10 k8 l8");
    Visitor black = browserOf(match.black()).open(match.path());

    match.play("j9 j6 j10 k7 j11");

    black.sees("You won").sees("Open in analysis").seesWholly(".move-list li:last-child small");
    assertThat(black.find("a[href^='/review']:visible")).hasCount(1);
  }

  @Test
  void myGamesAreAllInSightAndTheirPageSurvivesBackAndAFailure() {
    Person me = Api.local().person("Busy");
    for (int i = 0; i < 41; i++) {
      me.act(me.create("{}"), "{'type':'abort'}").statusCode(200);
    }
    Visitor visitor = browserOf(me, behindNetwork(phone())).open("/").press("Show more");
    assertThat(visitor.find(".mine li:visible")).hasCount(20);
    assertThat(visitor.find(".mine ul").evaluate("list => list.scrollHeight - list.clientHeight"))
        .isEqualTo(0);

    visitor
        .press("Next page")
        .sees("Page 2")
        .seesWholly(".mine li:first-child")
        .find(".mine a")
        .first()
        .click();
    visitor.sees("The game was aborted.").page().goBack();
    visitor.sees("Page 2");

    network().refuse("/api/v1/players/me/games");
    visitor.press("Next page").sees("The server is not answering").sees("Page 2");
  }

  @Test
  void theSmallestPhoneShowsTheWholeHeaderAndJoin() {
    Person host = Api.local().person("A host with quite a long name");
    Visitor friend =
        stranger(smallest()).open("/g/" + host.create("{'rule':'renju','opening':'swap2'}"));

    friend.seesWholly(".invitation button", ".top > button:last-of-type");

    assertThat(friend.page().evaluate("document.documentElement.scrollWidth")).isEqualTo(320);
  }

  @Test
  void theCheckersBoardIsInSightForAWinAndItsButtonSaysWhatItDoes() {
    Visitor visitor =
        stranger(phone()).open("/check?rule=renju&size=15&black=f8g8h9h10&white=a1a3a5");
    visitor.sees("h8 is forbidden for Black").find(".stage").scrollIntoViewIfNeeded();

    visitor.tap("a1").press("Remove a1").seesStones(6).find(".stage").scrollIntoViewIfNeeded();
    visitor.tap("h8").press("Place at h8").seesStones(7);

    visitor.open("/check?size=15&moves=h8a1i8a3j8a5o1k8").press("Black, move 7");
    visitor.sees("Black wins by fours alone").seesWholly(".stage");
  }

  @Test
  void aDiagonalWinningLineLeavesItsNeighboursNumbersClear() {
    Visitor visitor = stranger().open("/check?moves=h8i8i9h9j10j9k11i10l12");

    // In the line's own units, the neighbours stand 0.707 from it, and a number reaches 0.15
    // nearer.
    Object across =
        visitor.find(".win").evaluate("line => line.isPointInStroke(new DOMPoint(0.707, 0.56))");

    assertThat(across).isEqualTo(false);
  }

  @Test
  void recordsThatEndIllegallyOrHoldAPassAreReviewed() {
    String missedWin = "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[oo];W[kh]";
    Visitor visitor = stranger().open("/check");

    visitor.paste(missedWin + ";B[hh])").sees("Move 9 is illegal.").sees("Black, move 7");
    visitor.paste(missedWin.replace("W[ac]", "W[]") + ")").sees("Undecided").sees("Black, move 7");
  }

  @Test
  void anOldBrowserIsToldSo() {
    Visitor visitor = stranger();
    visitor.page().addInitScript("delete AbortSignal.timeout");

    visitor.open("/check").sees("This browser is too old").sees("Safari 16.4").seesNo("main");
  }

  private static NewContextOptions smallest() {
    return phone().setViewportSize(320, 480);
  }
}
