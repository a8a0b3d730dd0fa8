package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class SafetyIT extends BrowserTest {
  private static final String INSULT = "<b>You play like a stone</b>";

  @Test
  void aReportFromAChatLineEndsInABanThatReachesTheOpenGame() {
    expectInConsole("status of 40[13]");
    String name = Member.freeName("Rude");
    Match match = Match.start("{}", Api.local().person("Black"), Api.local().person(name));
    Visitor black = browserOf(match.black()).open(match.path());
    Visitor rude = browserOf(match.white()).open(match.path()).sees("Opponent's turn");
    rude.enter("Write a message", INSULT);

    black.sees(INSULT).find(".chat-lines button").click();
    black.select("What is wrong?", "Insults or harassment").sees("If you block");
    Axe.assertFindsNothing(black.page());
    black.press("Send report").sees("The operator has your report.");

    Visitor operator = stranger().open("/admin");
    operator.enter("Operator's token", "a guess").sees("That is not the operator's token.");
    operator.enter("Operator's token", "test-operator-token");
    assertThat(operator.find("#reports li:has-text('" + name + "') .accused")).containsText(INSULT);
    operator.press("Act on " + name).press("Apply to " + name).sees("Silenced until");
    rude.enter("Write a message", "Again").sees("The operator has silenced you.");

    operator.select("Action", "Ban").select("Length", "7 days");
    operator
        .select("Cause", "Spam")
        .enter("Note for the log", "Warned " + name)
        .sees("Banned until")
        .sees("Cause: Spam");
    assertThat(operator.field("Note for the log")).isEmpty();
    assertThat(operator.find("#log li").first())
        .containsText(Pattern.compile("Ban · " + name + ".*Warned .*7 days", Pattern.DOTALL));
    Axe.assertFindsNothing(operator.page());

    rude.sees("banned you from playing. This lasts until").find(".banner a").click();
    rude.sees("Download games").seesNo("#sign-up-form");
    operator.find("#reports li:has-text('" + name + "') >> text=Close report").click();
    operator.find(".asking .danger").click();
    operator.seesNo("#reports li:has-text('" + name + "')");
  }

  @Test
  void theOperatorReadsACheatingReportFindsAGuestByNameAndTheirNewNameReachesThem() {
    expectInConsole("status of 404");
    String name = Member.freeName("Sly");
    Match match =
        Match.start("{}", Api.local().person("Black"), Api.local().person(name)).play("h8 i9");
    String report = "{'playerId':'%s','gameId':'%s','reason':'cheating'}";
    match
        .black()
        .post("/reports", report.formatted(match.white().id(), match.id()))
        .statusCode(204);
    Visitor sly = browserOf(match.white()).open(match.path()).sees("Opponent's turn");
    Visitor operator =
        stranger(phone()).open("/admin").enter("Operator's token", "test-operator-token");
    String row = "#reports li:has-text('" + name + "') >> ";

    operator.find(row + "text=Compare with the engine").click();
    operator.sees("0 of 0 unforced moves").sees("2. i9");
    Axe.assertFindsNothing(operator.page());
    operator.find(row + "text=Close report").click();
    operator.find(".asking .danger").click();

    operator
        .enter("Name or player id", name.substring(2))
        .select("Action", "Rename")
        .enter("New name", "Plain");
    sly.sees("The operator has changed your name to “Plain”.");
    sly.find(".banner button").click();
    sly.seesNo(".banner");
  }

  /** A ban both closes the socket and changes the session, so the retry and the change race. */
  @Test
  void aSessionThatChangesDuringARetryLetsTheHandshakeEndAndThenStartsAfresh() {
    Match match = Match.start("{}");
    Visitor black = browserOf(match.black());
    black
        .page()
        .addInitScript(
            """
            window.sockets = [];
            window.WebSocket = class extends WebSocket {
              constructor(address) {
                super(address);
                if (sockets.push(this) !== 2) return;
                queueMicrotask(() => dispatchEvent(new Event("session")));
                queueMicrotask(() => dispatchEvent(new Event("session")));
              }
            };
            """);
    black.open(match.path()).awaitTurn();

    black.page().evaluate("sockets[0].close()");

    black.page().waitForFunction("() => sockets.length > 2 && sockets.at(-1).readyState === 1");
    black.play("h8");
  }

  @Test
  void aBlockFromAProfileHidesTheChatUntilItIsLifted() {
    Member pest = Member.named("Pest");
    Match match = Match.start("{}", Api.local().person("Black"), pest.person());
    match.act(pest.person(), "{'type':'chat','text':'Hurry up'}");
    Visitor game = browserOf(match.black()).open(match.path()).sees("Hurry up");
    assertThat(game.find(".near .tag")).hasAttribute("data-label", "guest");

    Visitor other = game.newTab().open(game.find(".chat-lines a").getAttribute("href"));
    other.press("Report or block").press("Block").sees("You have blocked this player.");
    game.seesNo("text=Hurry up");

    other.open("/account").sees(pest.username()).press("Unblock").sees("You have blocked nobody.");
    game.sees("Hurry up");
  }
}
