package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.LoadState;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.time.Duration;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each test searches on a board size of its own, so that none meets another's players. */
@QuarkusIntegrationTest
class FindingOpponentsIT extends BrowserTest {
  private static final String SEARCH = "/api/v1/quick-match";
  private static final String LOOKING = "Looking for an opponent";

  @Test
  void aCancellationDuringACutCallsThePairingOffAndTheOpponentSearchesOn() throws IOException {
    Person quitter = Api.local().person("Quitter");
    Visitor cutOff = searchOn(browserOf(quitter, behindNetwork(phone())), 20);
    awaitSearch(cutOff, quitter, "waiting");
    network().cut();
    cutOff.press("Cancel").sees("Cancelling the search");
    Visitor keen = searchOn(stranger(), 20).sees("Quitter");
    keen.page().waitForURL("**/g/*");

    network().mend();

    keen.sees("Your opponent did not come, so the search goes on.");
    cutOff.seesNo(".searching").seesNo(".inbox-call");
    assertThat(cutOff.page().url()).doesNotContain("/g/");
    Api.local().person("Next").post("/quick-match", settings(20));
    assertThat(keen.find("main.game")).containsText("Next");
  }

  @Test
  void aLostAnswerLeadsToTheSameGame() {
    Person waiting = Api.local().person("Waiting");
    Visitor visitor = sized(browserOf(Api.local().person("Unlucky"), behindNetwork(desktop())), 21);
    network().loseAnswers(SEARCH);
    network().refuse("/api/v1/players/me/pending");
    waiting.post("/quick-match", settings(21));

    visitor.press("Quick match").page().waitForCondition(() -> network().requestsFor(SEARCH) > 1);
    network().mend();

    String game = waiting.get("/quick-match").extract().path("gameId");
    assertThat(visitor.page()).hasURL(Pattern.compile("/g/" + game));
  }

  @Test
  void cancellingASearchThatNeverStartedOpensNoOldGame() {
    Person player = Api.local().person("Returning");
    Api.local().person("Old rival").post("/quick-match", "{'size':22}");
    player.act(
        player.post("/quick-match", "{'size':22}").extract().path("gameId"), "{'type':'resign'}");
    Visitor visitor = sized(browserOf(player, behindNetwork(desktop())), 22);
    network().refuse(SEARCH);

    visitor.press("Quick match").sees("The server is not answering").press("Cancel");
    network().mend();

    visitor.seesNo(".searching");
    assertThat(visitor.page().url()).doesNotContain("/g/");
  }

  @Test
  void aSecondTabsSearchShowsInTheFirstWhichIsCalledButNotPulledIn() {
    Person player = Api.local().person("Two tabs");
    Visitor first = searchOn(browserOf(player), 23);
    awaitSearch(first, player, "waiting");
    Visitor second = searchOn(first.newTab(), 24);
    assertThat(first.find(".searching")).containsText("24×24");

    Api.local().person("Rival").post("/quick-match", settings(24));

    second.page().waitForURL("**/g/*");
    first.sees("Your game against Rival is ready.");
    assertThat(first.page().url()).doesNotContain("/g/");
  }

  @Test
  void aPlayerWhoWaitsAtTheComputersBoardIsCalledWhenOnePressTakesTheirSearch() {
    Visitor waiting = searchOn(browserOf(Api.local().person("Patient one"), phone()), 25);
    waiting.sees(LOOKING);
    Visitor taker = stranger().open("/").sees("online");
    Locator row = taker.find(".challenges button:has-text('Patient one')");
    assertThat(row).containsText("25×25");
    waiting.press("Play the computer").sees("Computer, level 2");
    assertThat(waiting.button("My search")).isVisible();

    row.click();

    waiting.sees("is ready.").control(AriaRole.LINK, "Go to the game").click();
    taker.page().waitForURL("**/g/*");
    assertThat(waiting.page()).hasURL(taker.page().url());
  }

  /** The server's side of missing a game takes 25 seconds, and is in {@code PoolTest}. */
  @Test
  void aCallCountsDownAndWhoeverMissesItIsToldAndCanSearchAgain() {
    Person player = Api.local().person("Dreamer");
    Visitor visitor = browserOf(player, phone()).open("/privacy");
    player.post("/quick-match", settings(17).replace("{'size", "{'id':'missed','size"));
    Api.local().person("Rival").post("/quick-match", settings(17));
    assertThat(visitor.find(".inbox-call [role=timer]"))
        .hasText(Pattern.compile("\\d+ s left to come"));

    ObjectNode pending = player.get("/players/me/pending").extract().as(ObjectNode.class);
    pending.putArray("games");
    pending
        .withObject("search")
        .put("status", "none")
        .put("missed", true)
        .putNull("gameId")
        .putNull("arriveInMs");
    visitor
        .page()
        .route(
            "**/pending",
            route -> route.fulfill(new Route.FulfillOptions().setBody(pending.toString())));
    player.send("DELETE", "/quick-match?id=missed", "");
    visitor.sees("you did not come in time").sees("17×17");

    visitor.page().unroute("**/pending");
    visitor.press("Search again").seesNo("text=you did not come in time");
    visitor
        .page()
        .waitForCondition(() -> !"missed".equals(player.get("/quick-match").extract().path("id")));
  }

  @Test
  void aChallengeFromAProfileReachesAnyPageAndIsDeclinedOrAccepted() {
    Member member = Member.named("asked");
    Visitor asked = browserOf(member.person(), phone()).open("/privacy");
    Visitor asking = browserOf(Api.local().person("Asking")).open("/@/" + member.username());

    asking.control(AriaRole.LINK, "Challenge").click();
    asking.press("Send the challenge").sees("Waiting for " + member.username() + " to accept");
    asked.sees("Asking (guest) challenges you.").hears("challenges you");
    assertThat(asked.page()).hasTitle(Pattern.compile("^\\(1\\) "));
    Axe.assertFindsNothing(asked.page());
    asked.press("Decline").seesNo(".inbox-badge");
    asking.sees("The challenge was declined or withdrawn.");

    asking.open("/").press("Challenge by name").enter("Their username", member.username());
    asked.press("Later").press("Waiting for you: 1");
    Axe.assertFindsNothing(asked.page());
    asked.press("Accept").sees("Opponent's turn");
    asking.play("h8");
    asked.seesStones(1).open("/check");
    asked.sees("Your game against Asking is ready.");
  }

  @Test
  void anIdleStartPageAsksForNothing() {
    Visitor visitor = browserOf(Api.local().person("Idle"), behindNetwork(desktop()));
    visitor.withOwnTime().open("/").awaitTurn();
    visitor.page().waitForLoadState(LoadState.NETWORKIDLE);
    visitor.stopTime();
    long before = network().requestsFor("/api/");

    for (int pings = 0; pings < 10; pings++) {
      long pongs = network().count(frame -> frame.is("pong"));
      visitor.pass(Duration.ofSeconds(4));
      visitor.page().waitForCondition(() -> network().count(frame -> frame.is("pong")) > pongs);
    }

    assertThat(network().requestsFor("/api/")).isEqualTo(before);
  }

  private static String settings(int size) {
    return "{'size':" + size + ",'clock':{'initialSeconds':600,'incrementSeconds':5}}";
  }

  private static Visitor sized(Visitor visitor, int size) {
    visitor.open("/").allGameSettings();
    return visitor.select("Board size", size + "×" + size).press("Done");
  }

  private static Visitor searchOn(Visitor visitor, int size) {
    return sized(visitor, size).press("Quick match");
  }

  private static void awaitSearch(Visitor visitor, Person player, String status) {
    visitor
        .page()
        .waitForCondition(
            () -> status.equals(player.get("/players/me/pending").extract().path("search.status")));
  }
}
