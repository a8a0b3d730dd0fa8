package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The page at /play. */
@QuarkusIntegrationTest
class LocalGameIT extends BrowserTest {
  @Test
  void aWinOnTheLadderOpensTheNextOpponentAndALossOffersALesson() {
    Visitor visitor = LocalPlayer.withFixedLuck(stranger(phone())).open("/play");
    visitor.sees("0 of 11").press("Rabbit").sees("Chick comes first");
    Axe.assertFindsNothing(visitor.page());

    LocalPlayer.win(visitor.press("Play Chick"), (player, point) -> player.tap(point).tap(point));
    visitor.sees("You beat Chick!").seesWholly("#headline", ".actions .primary", ".board .win");
    Axe.assertFindsNothing(visitor.page());

    visitor.press("Next: Rabbit").seesStones(0);
    visitor.page().goBack();
    visitor.sees("1 of 11").sees("Play Rabbit");
  }

  @Test
  void aLossNamesItsMoveAndItsLessonAndCanBeKept() {
    Visitor visitor = LocalPlayer.withFixedLuck(stranger()).open("/play?level=3");

    LocalPlayer.lose(visitor).sees("You lost").sees(", allowed ");
    assertThat(visitor.control(AriaRole.LINK, "Lesson"))
        .hasAttribute("href", Pattern.compile("^/learn/[a-z-]+$"));

    Download file = visitor.page().waitForDownload(() -> visitor.press("Download SGF"));
    assertThat(file.path()).content().contains("SZ[15]", "RE[W+]", ";B[aa];W[");
    int stones = visitor.stones().count();
    visitor.press("Save as a study");
    assertThat(visitor.page()).hasURL(Pattern.compile("/analysis\\?study="));
    visitor.sees("Engine").keys("End").seesStones(stones);
  }

  @Test
  void aHintNamesTheThreatBeforeItsPointAndAHelpedWinOpensNothing() {
    Visitor visitor = LocalPlayer.withFixedLuck(stranger()).open("/play?rung=chick");
    visitor.play("a1").seesStones(2).press("Undo").seesStones(0).sees("this game is practice");
    LocalPlayer.win(visitor, Visitor::click).sees("win without hints or undo");
    visitor.press("New game").sees("0 of 11").choose("Two players").press("Start the game");

    visitor.play("h8").play("a1").play("i8").play("a3").play("j8").press("Hint");
    visitor.sees("Black threatens an open four").seesNo(".board .offer").press("Show the point");
    assertThat(visitor.find(".status p")).containsText(Pattern.compile("Play [gk]8\\."));
    assertThat(visitor.find(".board .offer")).hasCount(1);
  }

  @Test
  void aGameOutlivesItsTabWithItsClockStoppedAndIsNotReplacedUnasked() {
    Visitor first = stranger().withOwnTime().open("/play");
    first.choose("Two players").choose("1+2").press("Start the game").play("h8").play("i9");
    first.stopTime().pass(Duration.ofSeconds(20));
    Visitor second = first.newTab();
    first.open("/privacy").pass(Duration.ofMinutes(5)).resumeTime();

    second.open("/play?level=1").sees("A new one replaces it");
    second.find("dialog[open] button:text-is('Continue')").click();
    assertThat(second.seesStones(2).find(".near .clock")).hasText(Pattern.compile("0:[23]\\d"));
    second.stopTime().pass(Duration.ofSeconds(40)).sees("Black ran out of time");
  }

  @Test
  void theComputerDoesNotPlayOnFromAGameThatIsStillBeingPlayed() {
    Match match = Match.start("{'size': 15}").play("h8 i9 j8 g7 h10 k6");
    Visitor visitor = browserOf(match.black());

    visitor.open("/play#moves=(;SZ[15]RU[standard]AB[hh]AB[jh]AB[hf]AW[ig]AW[gi]AW[kj])");
    visitor.choose("White").press("Start the game").sees("still playing").seesStones(6);
  }
}
