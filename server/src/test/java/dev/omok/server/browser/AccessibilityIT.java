package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each scene is checked in both themes: in English on a desktop, and in Korean on a phone. */
@QuarkusIntegrationTest
class AccessibilityIT extends BrowserTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theStartPageAndItsDialogs(boolean onPhone) {
    Match match = Match.start("{'listed':true}");
    match.white().create("{'listed':true}");
    Visitor visitor = browserOf(match.black(), device(onPhone)).open("/");
    assertAccessible(visitor, ".mine a");

    visitor.find(".terms").click();
    assertAccessible(visitor, "#setup");
    visitor.find("#setup .row button").first().click();
    assertAccessible(visitor, "#setup select");
    visitor.keys("Escape").find(".top > button:last-child").click();
    visitor.find("dialog[open] summary").last().click();
    visitor.find("dialog[open] details > button").last().click();
    assertAccessible(visitor, "svg.qr");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGameFromInvitationToReview(boolean onPhone) {
    Person black = Api.local().person("Black");
    String id =
        black.create("{'rule':'renju','clock':{'initialSeconds':600,'incrementSeconds':0}}");
    Match match = new Match(id, black, Api.local().person("White"));
    Visitor visitor = browserOf(black, device(onPhone)).open(match.path());
    assertAccessible(visitor, "svg.qr");

    match.white().post("/games/" + id + "/join", "").statusCode(200);
    match.play(Match.DOUBLE_THREE_AHEAD).act(match.white(), "{'type':'chat','text':'Draw?'}");
    match.act(match.white(), "{'type':'offer','kind':'draw'}");
    assertAccessible(visitor, ".question");
    if (onPhone) {
      assertAccessible(visitor.press("채팅"), ".chat-lines bdi");
    }

    match.act(black, "{'type':'resign'}");
    visitor.find(".actions [data-id=new-game]").waitFor();
    assertAccessible(onPhone ? visitor.press("기보") : visitor, ".missed-wins");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theCheckerAndThePagesThatAreNotFound(boolean onPhone) {
    expectInConsole("status of 4");
    Visitor visitor = stranger(device(onPhone));
    assertAccessible(visitor.open("/check?rule=renju&black=f8g8h9h10"), ".cross");
    visitor.find("textarea").fill("0 0 0\n0 3 0\n0 0 0");
    assertAccessible(visitor, ".problem");
    visitor.find("textarea").fill("(;SZ[15];B[hh];W[ii])(;SZ[15];B[aa])");
    assertAccessible(visitor, ".missed-wins");

    assertAccessible(visitor.open("/g/nothing"), ".dead-end a");
    assertAccessible(visitor.open("/nothing"), ".dead-end a");
  }

  /** AccountIT and SafetyIT check these pages once they are full, in English. */
  @Test
  void thePagesAboutPlayersInKoreanOnAPhone() {
    Member member = Member.named("Newcomer");
    Visitor visitor = browserOf(member.person(), device(true));

    assertAccessible(visitor.open("/account"), "#devices li");
    assertAccessible(visitor.open("/@/" + member.username()), ".listing .empty");
    assertAccessible(visitor.open("/players"), "main .card:not(:has(.waiting))");
    assertAccessible(visitor.open("/privacy"), "#contact");
    assertAccessible(visitor.open("/admin"), "#token-form");
  }

  @Test
  void stonesLandWithoutMotionWhenTheVisitorAsksForLess() {
    Visitor visitor = stranger().open("/check?black=h8");
    Locator stone = visitor.find(".stone > :last-child");
    assertThat(stone).hasCSS("animation-name", "land");

    visitor
        .page()
        .emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));

    assertThat(stone).hasCSS("animation-name", "none");
  }

  private static NewContextOptions device(boolean onPhone) {
    return onPhone ? phone().setLocale("ko-KR") : desktop();
  }

  private static void assertAccessible(Visitor visitor, String onceThisShows) {
    visitor.find(onceThisShows).first().waitFor();
    Axe.assertFindsNothing(visitor.page());
  }
}
