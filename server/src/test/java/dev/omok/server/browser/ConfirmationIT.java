package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is shown as done that the server has not heard. */
@QuarkusIntegrationTest
class ConfirmationIT extends BrowserTest {
  private static final Duration PATIENCE_FOR_AN_ANSWER = Duration.ofSeconds(6);

  @Test
  void aChatLineAndAResignationThatASilentLinkSwallowsComeBack() {
    Match match = Match.start("{}").play("h8 h9");
    Visitor black = sitDown(match);

    network().drop(frame -> frame.is("chat") || frame.is("resign"));
    black.enter("Write a message", "Good game").press("Resign").press("Resign");
    black.pass(PATIENCE_FOR_AN_ANSWER).sees("“Resign”: The server has not confirmed this.");
    assertThat(black.find(".failure")).isVisible();
    network().mend();
    black.page().reload();

    assertThat(black.find(".unsent")).containsText("Good game Not sent");
    black.sees("Your turn").press("Resend").seesNo(".unsent");
    assertThat(black.find(".chat-lines")).hasText("Black Good game");
  }

  @Test
  void aLineWhoseAnswerIsLostIsSaidOnceHoweverOftenItIsSent() {
    Match match = Match.start("{}");
    Visitor black = sitDown(match);

    network()
        .drop(
            frame ->
                !frame.toServer() && (frame.is("chat") || frame.is("ack") || frame.is("state")));
    black.enter("Write a message", "Hello");
    black.page().waitForCondition(() -> network().count(frame -> frame.is("ack")) == 1);
    black.pass(PATIENCE_FOR_AN_ANSWER).sees("Not sent");
    network().mend();
    black.page().evaluate("document.querySelector('.unsent button')?.click()");

    black.seesNo(".unsent").page().reload();
    assertThat(black.find(".chat-lines")).hasText("Black Hello");
  }

  @Test
  void aResignationWhoseAnswerAloneIsLostLeavesNoComplaint() throws IOException {
    Match match = Match.start("{}").play("h8 h9");
    Visitor black = sitDown(match);

    network()
        .drop(
            frame ->
                !frame.toServer() && (frame.is("end") || frame.is("ack") || frame.is("state")));
    black.press("Resign").press("Resign");
    black.page().waitForCondition(() -> match.stored().getString("status").equals("over"));
    network().cut();
    black.sees("has not confirmed this");
    network().mend();

    black.sees("Black resigned.").seesNo(".failure");
  }

  @Test
  void offlineAMuteIsRefusedAndEachLineComesBackByItself() throws IOException {
    Visitor black = sitDown(Match.start("{}"));
    Locator mute = black.control(AriaRole.CHECKBOX, "Mute opponent");

    network().cut();
    black.sees("Offline. Reconnecting…");
    mute.click();
    black.sees("“Mute opponent”: The server cannot be reached.");
    black.enter("Write a message", "One").enter("Write a message", "Two");

    assertThat(mute).not().isChecked();
    assertThat(black.find(".unsent bdi")).hasText(new String[] {"One", "Two"});
    assertThat(black.field("Write a message")).isEmpty();
  }

  @Test
  void aMuteHidesTheSameLinesAfterAReloadAndInTheRematch() {
    Match match = Match.start("{}").play(Match.SHORT_WIN);
    match.act(match.white(), "{'type':'chat','text':'Lucky'}");
    Visitor black = browserOf(match.black()).open(match.path()).sees("Lucky");
    Locator mute = black.control(AriaRole.CHECKBOX, "Mute opponent");

    mute.check();
    black.sees("No messages yet.").page().reload();
    black.sees("No messages yet.");
    mute.uncheck();
    black.sees("Lucky");
    mute.check();
    black.sees("No messages yet.").press("Rematch").sees("You offered a rematch.");
    match.act(match.white(), "{'type':'accept','kind':'rematch'}");

    black.sees("Opponent's turn");
    assertThat(mute).isChecked();
  }

  @Test
  void aFriendWhoJoinsLeavesTheWatchersChatForThePlayers() {
    Person host = Api.local().person("Host");
    String id = host.create("{}");
    host.act(id, "{'type':'chat','text':'Welcome'}").statusCode(200);
    Visitor friend = stranger().open("/g/" + id).sees("Watchers' chat");
    friend.enter("Write a message", "Anyone?").seesNo(".unsent").sees("Anyone?");

    friend.press("Join the game");

    assertThat(friend.find(".chat-lines")).hasText("Host Welcome");
  }

  @Test
  void aClockThatIsOutOfRangeIsNeitherTakenNorLeftShowing() {
    Visitor visitor = stranger().open("/").allGameSettings();
    Locator minutes = visitor.choose("Other").control(AriaRole.SPINBUTTON, "Minutes each");

    minutes.fill("200");
    visitor.press("Done");
    assertThat(minutes).isFocused();
    visitor.press("Close").press("Standard");
    assertThat(minutes).hasValue("10");
    minutes.fill("20");

    visitor.press("Done").seesNo("dialog[open]").sees("19×19 · 20+5");
  }

  @Test
  void theSettingsKeepWhatIsTypedAndSaySavedOnlyWhileItIsTrue() {
    Visitor visitor = stranger(desktop().setLocale("ko-KR")).open("/").press("설정");
    visitor.field("내 이름").fill("Typed");
    visitor.find("dialog[open] summary").last().click();
    visitor.press("코드 받기").sees("분 안에");
    assertThat(visitor.find(".my-name")).hasText(Pattern.compile("^손님 \\d{4}$"));
    assertThat(visitor.field("내 이름")).hasValue("Typed");

    visitor.press("저장").sees("저장했습니다.").choose("English").sees("Saved.");
    visitor.field("Your name").press("x");

    visitor.seesNo("text=Saved.");
  }

  @Test
  void theCheckerShowsNoOldVerdictWhileItWaitsOrBesideAnErrorOrAnEmptyBox() {
    expectInConsole("status of 4");
    Visitor visitor = stranger(behindNetwork(desktop())).open("/check");
    visitor.paste(Match.SHORT_WIN).sees("Winning line");

    network().hold("/api/v1/inspect");
    visitor.field("Paste a board").press("Backspace");
    visitor.sees("Checking…").seesNo(".win, .replay");
    network().mend();
    visitor.sees("No verdict: the input cannot be read").seesNo(".win, .replay, .answer");

    visitor.keys("8").sees("Winning line").paste("").seesStones(0).seesNo(".win, .replay");
  }

  @Test
  void aBadGatewayIsNotBlamedOnTheInputAndCanBeTriedAgain() {
    Visitor visitor = stranger(behindNetwork(desktop())).open("/check");

    network().refuse("/api/v1/inspect");
    visitor
        .paste(Match.SHORT_WIN)
        .sees("The server is not answering")
        .seesNo(".problem, [aria-invalid=true]");
    network().mend();

    visitor.press("Try again").sees("Five in a row at move 9.");
  }

  @Test
  void afterARestartTheClockHasStoodStillAndWaitsForThePlayers(@TempDir Path folder)
      throws IOException {
    try (ServerProcess server = new ServerProcess(folder).with("OMOK_RESTART_GRACE", "100s")) {
      Api api = server.start();
      network().leadTo(api.port());
      Person black = api.person("Black");
      Person white = api.person("White");
      String id = black.play(white, "{'clock':{'initialSeconds':300,'incrementSeconds':0}}");
      black.act(id, Person.move(1, 1, 1)).statusCode(200);
      white.act(id, Person.move(2, 2, 2)).statusCode(200);
      Visitor visitor =
          browserOf(black, behindNetwork(desktop())).withOwnTime().open("/g/" + id).seesStones(2);

      server.kill();
      String frozen = visitor.sees("last known time").find(".near .clock").textContent();
      visitor.page().clock().fastForward(Duration.ofMinutes(10).toMillis());
      assertThat(visitor.find(".near .clock")).hasText(frozen);
      assertThat(frozen).matches("[1-4]:\\d\\d\\?");
      network().leadTo(server.start().port());
      visitor.page().evaluate("dispatchEvent(new Event('online'))");

      visitor.sees("The server is back. The clocks run again in").play("h8");
    }
  }

  private Visitor sitDown(Match match) {
    return browserOf(match.black(), behindNetwork(desktop()))
        .withOwnTime()
        .open(match.path())
        .sees("Your turn");
  }
}
