package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusIntegrationTest
class TouchIT extends BrowserTest {
  @ParameterizedTest
  @CsvSource({"360, 640", "640, 360"})
  void aWholeGameIsPlayedByTouchWithoutScrolling(int width, int height) {
    Match match = Match.start("{'clock':{'initialSeconds':600,'incrementSeconds':5}}");
    Visitor black = browserOf(match.black(), phone().setViewportSize(width, height));
    black.page().clock().install();
    black.open(match.path());

    black.tap("b2").tap("a19").sees("Place at a19");
    assertThat(black.find(".ghost, .guides")).hasCount(2);
    black.page().clock().fastForward(Duration.ofMinutes(1).toMillis());
    assertThat(match.stored().getList("moves")).isEmpty();
    black.tap("a19").seesStones(1);
    match.play("s1");
    for (String column : List.of("b", "c", "d")) {
      black.tap(column + "19").button("Place at").tap();
      black.sees("Opponent's turn");
      match.play(column + "1");
    }
    black.seesWholly(".board", ".near", ".far", ".usual", ".tabs");
    black.tap("e19").tap("e19").sees("You won");

    black.seesWholly(".board", "#headline", ".actions");
    assertThat(black.find(".board").boundingBox().width).isEqualTo(360);
    assertThat(black.page().evaluate("document.documentElement.scrollHeight")).isEqualTo(height);
    assertThat(black.page().evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
  }

  @Test
  void aTouchOnAForbiddenPointGivesItsReason() {
    Match match = Match.start("{'rule':'renju'}").play(Match.DOUBLE_THREE_AHEAD);
    Visitor black = browserOf(match.black(), phone()).open(match.path()).press("Chat");

    black.tap("h8").sees("h8 is forbidden for Black: double three.");

    assertThat(black.find(".cause")).hasCount(4);
    assertThat(black.button("Place at h8")).isDisabled();
  }

  @Test
  void withoutConfirmationOneTapPlacesAStoneButASwipeOrAPinchDoesNot() {
    Match match = Match.start("{}");
    Visitor black = browserOf(match.black(), phone()).open(match.path()).press("Settings");
    black.control(AriaRole.CHECKBOX, "On a touch screen").uncheck();
    black.press("Close").tap("h8").seesStones(1);
    match.play("a1");
    black.awaitTurn();

    CDPSession screen = black.page().context().newCDPSession(black.page());
    touch(screen, "touchStart", "{x:180,y:300}");
    touch(screen, "touchMove", "{x:180,y:240}");
    touch(screen, "touchEnd", "");
    touch(screen, "touchStart", "{x:160,y:260,id:1},{x:200,y:260,id:2}");
    touch(screen, "touchMove", "{x:120,y:260,id:1},{x:240,y:260,id:2}");
    touch(screen, "touchEnd", "");

    black.enter("Type a point", "s19").hears("Black s19").seesStones(3);
  }

  private static void touch(CDPSession screen, String type, String fingers) {
    String event = "{type:%s,touchPoints:[%s]}".formatted(type, fingers);
    screen.send("Input.dispatchTouchEvent", JsonParser.parseString(event).getAsJsonObject());
  }
}
