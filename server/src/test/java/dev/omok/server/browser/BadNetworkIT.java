package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class BadNetworkIT extends BrowserTest {
  @Test
  void aMoveThatTheOpponentMakesDuringADropArrivesWithTheLink() throws IOException {
    Match match = Match.start("{}").play("h8");
    Visitor black = sitDown(match).seesStones(1);

    network().cut();
    black.sees("Offline. Reconnecting…");
    match.play("h9");
    network().mend();

    black.hears("White h9").play("i8");
    assertThat(black.find(".offline")).hasCount(0);
  }

  @Test
  void aMoveThatIsMadeDuringADropIsSentWithTheLink() throws IOException {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network().cut();
    black.sees("Offline. Reconnecting…").click("h8").sees("Sending your move…");
    network().mend();

    black.seesStones(1).sees("Opponent's turn");
  }

  @Test
  void aMoveThatIsLostWhilePingsPassStaysPendingAndIsSentAgain() {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network().drop(frame -> frame.toServer() && frame.is("move"));
    black.click("h8").page().waitForCondition(() -> network().count(frame -> frame.is("pong")) > 0);
    assertThat(black.find(".stone.pending")).hasCount(1);
    assertThat(match.stored().getList("moves")).isEmpty();
    network().mend();

    black.seesStones(1).sees("Opponent's turn");
    assertThat(network().count(frame -> frame.is("hello"))).as("hellos").isOne();
  }

  @Test
  void aMoveThatIsStillPendingOutlivesAReload() {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network().drop(frame -> frame.toServer() && frame.is("move"));
    black.click("h8").sees("Sending your move…").page().reload();
    black.sees("Sending your move…");
    network().mend();

    black.seesStones(1).sees("Opponent's turn");
  }

  @Test
  void aPendingMoveThatWasPlayedAndTakenBackIsNotPlayedAgainByAReload() {
    Match match = Match.start("{}").play("a1 a3");
    Visitor black = sitDown(match);

    network().drop(frame -> !frame.toServer());
    black.click("h8").page().waitForCondition(() -> match.stored().getList("moves").size() == 3);
    black.open("about:blank");
    match.act(match.black(), "{'type':'offer','kind':'takeback'}");
    match.act(match.white(), "{'type':'accept','kind':'takeback'}");
    network().mend();

    black.open(match.path()).awaitTurn().seesStones(2);
    assertThat(match.stored().getList("moves")).hasSize(2);
  }

  @Test
  void aMoveWhoseConfirmationIsLostIsPlayedOnce() {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network().drop(frame -> !frame.toServer() && (frame.is("move") || frame.is("state")));
    black.click("h8").page().waitForCondition(() -> match.stored().getList("moves").size() == 1);
    assertThat(black.find(".stone.pending")).hasCount(1);
    network().mend();

    black.seesStones(1).sees("Opponent's turn");
    assertThat(match.stored().getList("moves")).hasSize(1);
    assertThat(black.find(".toast, .stone.pending")).hasCount(0);
  }

  @Test
  void aLostEventIsNoticedByTheGapThatItLeaves() {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network().drop(frame -> frame.is("pong") || frame.text().contains("\"ply\":2"));
    match.play("h8 h9 i8");

    black.hears("White h9").seesStones(3);
  }

  @Test
  void aLinkThatDiesInSilenceIsNoticedByItsHeartbeat() {
    Match match = Match.start("{}").play("h8");
    Visitor black = browserOf(match.black(), behindNetwork(desktop()));
    black.page().clock().install();
    black.open(match.path()).seesStones(1);

    network().drop(frame -> true);
    match.play("h9");
    black.page().clock().runFor(Duration.ofSeconds(10).toMillis());
    black.sees("Offline. Reconnecting…");
    network().mend();
    black.page().evaluate("dispatchEvent(new Event('online'))");

    black.seesStones(2).sees("Your turn");
  }

  @Test
  void framesThatAreThreeSecondsLateWithTwoOnTheClockLoseOnTimeAndLeaveNoStone() {
    Match match = Match.start("{'clock':{'initialSeconds':2,'incrementSeconds':0}}").play("h8");
    Visitor black = sitDown(match).seesStones(1);
    // Black answers in the instant that the turn shows, however busy the test's machine is.
    black
        .page()
        .evaluate(
            """
            new MutationObserver((_, observer) => {
              if (!document.querySelector('.playable')) return;
              observer.disconnect();
              document.querySelector('.typed-move input').value = 'i8';
              document.querySelector('.typed-move').requestSubmit();
            }).observe(document.querySelector('.board'), {attributes: true})""");

    network().delay(Duration.ofSeconds(3));
    match.play("h9");

    black.sees("Black ran out of time.");
    assertThat(network().count(frame -> frame.toServer() && frame.is("move"))).isPositive();
    assertThat(black.find(".stage .stone")).hasCount(2);
    assertThat(black.find(".near .clock")).hasText("0:00.0");
    assertThat(match.stored().getList("moves")).hasSize(2);
  }

  @Test
  void aPageThatCannotBeReachedSaysSoAndLoadsOnceItCan() throws IOException {
    Visitor visitor = stranger(behindNetwork(desktop())).open("/");
    visitor.page().evaluate("navigator.serviceWorker.ready.then(() => null)");

    network().cut();
    visitor.sees("Offline. Reconnecting…").sees("These work without a connection");
    visitor.open("/check").sees("This page will load by itself");
    Axe.assertFindsNothing(visitor.page());
    network().mend();

    visitor.sees("No five on the board");
  }

  private Visitor sitDown(Match match) {
    Visitor black = browserOf(match.black(), behindNetwork(desktop()));
    return black.open(match.path()).sees("turn");
  }
}
