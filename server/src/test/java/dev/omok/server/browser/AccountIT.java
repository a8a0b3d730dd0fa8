package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class AccountIT extends BrowserTest {
  @Test
  void aGuestSignsUpWinsARatedGameAndFindsItOnTheirProfile() {
    Match asGuest = Match.start("{}").play(Match.SHORT_WIN);
    Member rival = Member.named("Rival");
    String username = Member.freeName("오목왕");
    Visitor visitor = browserOf(asGuest.black()).open("/");
    visitor.find(".me").click();

    visitor.sees("keeps that guest's games").field("Username").fill(username);
    Axe.assertFindsNothing(visitor.page());
    visitor.enter("Password", Member.PASSWORD).sees("Save your recovery code");
    assertThat(ReviewIT.download(visitor, "Download", ".txt"))
        .content()
        .contains(username, visitor.find(".recovery-code").textContent());
    visitor.press("I have saved it").sees("You won");
    assertThat(visitor.find(".my-name")).hasText(username);

    visitor.find(".terms").click();
    visitor.control(AriaRole.CHECKBOX, "Rated game").click();
    visitor.press("Done").press("Play a friend").sees("Invite a friend");
    String game = visitor.page().url().replaceFirst(".*/", "");
    rival.person().post("/games/" + game + "/join", "").statusCode(200);
    visitor.play("h8").seesNo("text=Take back");
    assertThat(visitor.find(".far .rating")).hasText("1500?");
    rival.person().act(game, Person.move(2, 1, 1)).statusCode(200);
    rival.person().act(game, "{'type':'resign'}").statusCode(200);

    visitor.sees("Rating change: +");
    assertThat(visitor.find(".far .rating")).containsText("−");
    visitor.control(AriaRole.LINK, username).last().click();
    assertThat(visitor.find(".graph")).isVisible();
    assertThat(visitor.find("tbody tr").first()).hasText(Pattern.compile("Black\\s+100"));
    // The guest's game was not listed, and stays off the profile.
    assertThat(visitor.find(".listing li")).hasCount(1);
    assertThat(visitor.find(".listing li")).containsText(rival.username());
    Axe.assertFindsNothing(visitor.page());
  }

  @Test
  void aRecoveryCodeSetsANewPasswordAndSignsTheOtherDevicesOut() {
    expectInConsole("status of 401");
    Member member = Member.named("Forgetful");
    Match match = Match.start("{}", member.person(), Api.local().person("White"));
    Visitor lost = browserOf(member.person()).open(match.path()).awaitTurn();
    Visitor visitor = stranger(phone()).open("/account");

    visitor.field("Username").fill(member.username());
    visitor.enter("Password", "not this one").sees("the password is wrong");
    visitor.control(AriaRole.LINK, "Forgot your password?").click();
    visitor.field("Recovery code").fill(member.recoveryCode());
    visitor.field("Username").fill(member.username());
    visitor.enter("New password", "a better one").sees("Save your recovery code");
    assertThat(visitor.find(".recovery-code")).not().hasText(member.recoveryCode());
    visitor.press("I have saved it");

    lost.sees("no longer signed in").seesNo(".board.playable");
    lost.find(".banner a").click();
    lost.field("Username").fill(member.username());
    lost.enter("Password", "a better one").play("h8");

    visitor.open("/account").sees("This device").press("Sign it out");
    Axe.assertFindsNothing(visitor.page());
    visitor.press("Sign it out");
    lost.sees("no longer signed in");
  }

  @Test
  void aTokenThatAnEarlierReleaseStoredMovesIntoTheCookieAndOutlivesTheStorage() {
    Match match = Match.start("{}");
    Person black = match.black();
    ObjectNode released = JsonNodeFactory.instance.objectNode();
    released.put("id", black.id()).put("name", "Black").put("token", black.token());
    Visitor visitor = browserThatStores(released, desktop()).open(match.path()).awaitTurn();

    String stored = "localStorage.getItem('omok.player') + document.cookie";
    visitor
        .page()
        .waitForCondition(
            () -> !visitor.page().evaluate(stored).toString().contains(black.token()));
    assertThat(visitor.page().context().cookies()).singleElement().matches(each -> each.httpOnly);
    visitor.page().evaluate("localStorage.clear()");
    visitor.page().reload();

    visitor.play("h8");
    assertThat(visitor.find(".my-name")).hasText("Black");
  }

  @Test
  void aGuestWhoSignsInIsOfferedTheirGamesFirstThenChangesThePasswordAndLeaves() {
    expectInConsole("status of 401");
    Member member = Member.named("Leaver");
    Match kept = Match.start("{}", member.person(), Api.local().person("White"));
    Person guest = Match.start("{}").play(Match.SHORT_WIN).black();
    Visitor visitor = browserOf(guest).open("/account#sign-in").sees("do not move to your account");

    Download games = visitor.page().waitForDownload(visitor.find(".question button")::click);
    assertThat(games.path()).content().contains("PB[Black]");
    visitor.field("Username").fill(member.username());
    visitor.enter("Password", Member.PASSWORD).sees("Signed in as " + member.username());
    assertThat(ReviewIT.download(visitor, "Download the rest", ".json"))
        .content()
        .contains(member.username());

    visitor.field("Current password").fill(Member.PASSWORD);
    visitor.enter("New password", "a better one").press("I have saved it");
    visitor.press("Sign out").sees("You have signed out.");
    visitor.field("Username").fill(member.username());
    visitor.enter("Password", "a better one");

    visitor.press("Delete my account").find("#delete [name=password]").fill("not this one");
    visitor.press("Delete for good").sees("the password is wrong");
    visitor.find("#delete [name=password]").fill("a better one");
    visitor.press("Delete for good").sees("Your data has been deleted.").seesNo(".banner");
    assertThat(visitor.open(kept.path()).find(".near .name")).hasText("Anonymous");
  }
}
