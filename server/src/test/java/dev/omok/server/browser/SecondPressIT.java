package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.ElementHandle;
import dev.omok.server.browser.Visitor.Spot;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A press never lands on what has only just taken another control's place. */
@QuarkusIntegrationTest
class SecondPressIT extends BrowserTest {
  private static final Duration HALF_A_SECOND = Duration.ofMillis(500);

  @Test
  void aDoubleClickOnJoinPlaysNoStone() {
    Person white = Api.local().person("White");
    Match match = new Match(white.create("{'color':'white'}"), null, white);
    Visitor black = stranger().withOwnTime().open(match.path());
    Spot join = black.spot(black.button("Join the game"));

    black.stopTime().click(join).sees("Your turn").pass(HALF_A_SECOND).click(join);

    black.resumeTime().play("a1").hears("Black a1").seesStones(1);
  }

  @Test
  void aSecondTapOnAddTwoDoesNotAbort() {
    Match match = Match.start("{'opening':'swap2'}").play("h8 h9 i8");
    Visitor second = browserOf(match.white(), phone()).withOwnTime().open(match.path());
    Spot addTwo = second.spot(second.button("Add two"));

    second.stopTime().tap(addTwo).sees("Place white and black").pass(HALF_A_SECOND).tap(addTwo);

    assertThat(second.resumeTime().spot(second.button("Abort")).y()).isEqualTo(addTwo.y());
    second.tap("c3").tap("c3").seesStones(4);
  }

  @Test
  void anOfferThatArrivesUnderAFingerIsNotAccepted() {
    Match match = Match.start("{}").play("h8 h9");
    Visitor black = browserOf(match.black(), phone()).withOwnTime().open(match.path());
    black.awaitTurn().stopTime();

    match.act(match.white(), "{'type':'offer','kind':'draw'}");
    var accept = black.button("Accept").boundingBox();
    black.tap(new Spot(accept.x + accept.width / 2, accept.y + accept.height / 2));

    black.resumeTime().press("Decline").seesNo(".question button").sees("Your turn");
  }

  @Test
  void aSecondTapOnUseCodeSendsNothingWhileTheFirstIsOnItsWay() {
    String code =
        Api.local().person("Traveller").post("/players/me/transfer", "").extract().path("code");
    Visitor phone = stranger(behindNetwork(phone())).open("/#transfer=" + code);
    Spot use = phone.spot(phone.button("Use code"));

    network().hold("/api/v1/players/transfer");
    phone.tap(use).sees("Sending…").tap(use);
    network().mend();

    phone.sees("You now play as Traveller.");
    assertThat(network().requestsFor("/api/v1/players/transfer")).isOne();
  }

  @Test
  void lobbyRowsKeepTheirPlacesUnderThePointer() {
    Person leaving = Api.local().person("Leaving");
    String staying = Api.local().person("Staying").create("{'listed':true}");
    String gone = leaving.create("{'listed':true}");
    Visitor visitor = stranger().withOwnTime().open("/");
    Spot row = visitor.spot(visitor.find("[href='/g/" + staying + "']"));
    visitor.stopTime().page().mouse().move(row.x(), row.y());

    leaving.act(gone, "{'type':'abort'}").statusCode(200);
    Api.local().person("Newcomer").create("{'listed':true}");
    visitor.sees("Newcomer").pass(Duration.ofSeconds(4)).sees("Gone").click(row);

    assertThat(visitor.page()).hasURL(Pattern.compile(staying));
  }

  /** A screen reader's cursor rests on a link without hovering over it or giving it the focus. */
  @Test
  void aLobbyLinkNeverComesToStandForAnotherGame() {
    String path = "/g/" + Api.local().person("Aimed at").create("{'listed':true}");
    Visitor visitor = stranger().withOwnTime().open("/");
    ElementHandle link = visitor.find("[href='" + path + "']").elementHandle();
    visitor.stopTime();

    String latest = "/g/" + Api.local().person("Latest").create("{'listed':true}");
    assertThat(visitor.find("[href='" + latest + "']")).isVisible();
    visitor.pass(Duration.ofSeconds(4));

    assertThat(visitor.find(".challenges [href^='/g/']").first()).hasAttribute("href", latest);
    assertThat(link.getAttribute("href")).isEqualTo(path);
  }

  @Test
  void theButtonsOfAWithdrawnChallengeDoNotPassToTheNext() {
    Member member = Member.named("sought");
    String challenge = "{'opponent':'" + member.username() + "'}";
    Person first = Api.local().person("First");
    String withdrawn = first.create(challenge);
    Visitor asked = browserOf(member.person()).open("/privacy").sees("First (guest) challenges");
    ElementHandle accept = asked.button("Accept").elementHandle();

    Api.local().person("Second").create(challenge);
    assertThat(asked.button("Waiting for you: 2")).isVisible();
    first.act(withdrawn, "{'type':'abort'}").statusCode(200);

    assertThat(asked.button("Waiting for you: 1")).isVisible();
    assertThat(asked.button("Accept")).isVisible();
    assertThat(accept.isVisible()).isFalse();
  }

  @Test
  void theFocusStaysOnOfferDrawAndASecondEnterDoesNothing() {
    Match match = Match.start("{}").play("h8 h9");
    Visitor black = browserOf(match.black()).open(match.path());

    black.button("Offer draw").press("Enter");
    black.sees("You offered a draw.").keys("Enter");

    assertThat(black.button("Offer draw")).isFocused();
    black.play("i8").seesNo(".failure");
  }
}
