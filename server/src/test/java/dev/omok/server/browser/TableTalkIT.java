package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What players do besides placing stones. */
@QuarkusIntegrationTest
class TableTalkIT extends BrowserTest {
  @Test
  void aTakebackIsGrantedAndADrawIsDeclinedThenAgreed() {
    Match match = Match.start("{}").play("h8 h9 i8");
    Visitor black = browserOf(match.black()).open(match.path());
    Visitor white = browserOf(match.white()).open(match.path());

    black.press("Take back");
    white.hears("Your opponent asks to take back a move.").press("Accept").seesStones(2);
    black.seesStones(2).press("Offer draw");
    white.press("Decline");
    black.sees("Your draw offer was declined.");
    white.press("Offer draw");
    black.press("Accept");

    white.sees("The players agreed to a draw.");
  }

  @Test
  void aGameIsAbortedAtOnceButResignedOnlyAfterAQuestion() {
    Match fresh = Match.start("{}");
    Visitor black = browserOf(fresh.black()).open(fresh.path());
    black.press("Abort").sees("The game was aborted.");

    Match begun = Match.start("{}", fresh.black(), fresh.white()).play("h8 h9");
    black.open(begun.path()).button("Resign").dblclick();
    black.sees("Resign this game?").press("Cancel").play("i8");
    black.press("Resign").press("Resign").sees("Black resigned.");
  }

  @Test
  void markupInANameAndInChatStaysText() {
    String name = "<img src=x onerror=alert(1)>";
    String line = "<script>alert(2)</script><b>hi</b> &amp; {name}";
    Match match = Match.start("{'listed':true}");
    Visitor black = browserOf(match.black()).open(match.path());
    Visitor white = browserOf(match.white()).open(match.path()).sees("Online");

    black.press("Settings").enter("Your name", name).sees("Saved.").press("Close");
    assertThat(white.find(".far .name")).hasText(name);
    black.enter("Write a message", line);

    assertThat(white.find(".chat-lines p")).hasText(name + " " + line);
    assertThat(white.find("main img, main script, main b")).hasCount(0);
    assertThat(white.open("/").find(".mine .names")).containsText(name);
    assertThat(white.find("main img")).hasCount(0);
  }

  @Test
  void playersHearNeitherWatchersNorAMutedOpponent() {
    Match match = Match.start("{}");
    Visitor black = browserOf(match.black()).open(match.path());
    Visitor watcher = stranger().open(match.path());

    watcher.enter("Write a message", "Play h8!").sees("Play h8!");
    black.control(AriaRole.CHECKBOX, "Mute opponent").check();
    black.page().waitForCondition(() -> match.stored().getBoolean("muted.black"));
    match.act(match.white(), "{'type':'chat','text':'Hurry up'}");
    black.enter("Write a message", "Thinking");

    assertThat(black.find(".chat-lines")).hasText("Black Thinking");
  }

  @Test
  void aLowClockShowsTenthsAndIsSpoken() {
    Match match = Match.start("{'clock':{'initialSeconds':300,'incrementSeconds':0}}");
    Visitor black = browserOf(match.black());
    assertThat(black.open(match.path()).find(".near .clock")).hasText("5:00");
    match.play("h8 h9");

    skip(black.seesStones(2), 275);

    black.hears("Low time:");
    assertThat(black.find(".near .clock.low")).hasText(Pattern.compile("^0:\\d\\d\\.\\d$"));
    assertThat(black.find(".far .clock")).hasText("5:00");
  }

  @Test
  void anOpponentWhoLeavesStartsTheCountdownToAClaimThatOnlyTheServerGrants() {
    Match match = Match.start("{'clock':{'initialSeconds':600,'incrementSeconds':0}}");
    match.play("h8 h9 i8");
    Visitor white = browserOf(match.white()).open(match.path());
    Visitor black = browserOf(match.black());
    assertThat(black.open(match.path()).find(".far .presence")).hasText("Online");

    white.page().close();
    assertThat(black.find(".far .presence")).hasText("Offline");
    black.sees("You can claim the win in");
    skip(black, 60);

    black.press("Claim the win").sees("has not been gone for long enough");
  }

  /** Moves the page's stopwatch on but not its timers, which would take the link for dead. */
  private static void skip(Visitor visitor, int seconds) {
    visitor
        .page()
        .evaluate(
            """
            (seconds) => {
              const now = performance.now.bind(performance);
              performance.now = () => now() + seconds * 1000;
            }""",
            seconds);
  }
}
