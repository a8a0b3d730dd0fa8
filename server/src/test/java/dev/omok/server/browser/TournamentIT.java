package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import dev.omok.server.testing.Person;
import dev.omok.server.tournament.Cup;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class TournamentIT extends BrowserTest {
  @Test
  void fivePlayersGoFromTheLinkToTheFinalTable() throws IOException {
    Member member = Member.named("host");
    Visitor host = browserOf(member.person()).open("/tournaments").press("New tournament");
    host.field("Name").fill("Friday <night>");
    host.control(AriaRole.SPINBUTTON, "Rounds").fill("2");
    host.control(AriaRole.CHECKBOX, "Rounds follow").uncheck();
    Axe.assertFindsNothing(host.page());
    host.press("Create the tournament").sees("Nobody has entered yet.");
    String link = host.field("Link to this tournament").inputValue();
    assertThat(host.find("svg.qr")).isVisible();

    Visitor guest = stranger(phone()).open(link).enter("Your name", "Mina").sees("You are in.");
    Cup cup = new Cup(link.replaceFirst(".*/", ""), member.person(), new ArrayList<>());
    String mina = cup.read().at("/standings/0/player/id").asText();
    IntStream.range(0, 4).forEach(i -> cup.enter());
    host.sees("P4").press("Show the pairings first");
    host.find("#next li:has-text('Mina') button").click();
    host.select("First seat", "Mina")
        .select("Second seat", "P1")
        .press("Save")
        .seesNo("dialog[open]")
        .press("Start round 1");

    guest.sees("Friday <night>, round 1: you play P1.").sees("Begin by");
    guest.find(".inbox-call a").click();
    guest
        .sees("or you forfeit")
        .tap("h8")
        .tap("h8")
        .seesStones(1)
        .seesNo("button:has-text('Take back')");
    assertThat(host.find("#round .board .stone")).hasCount(1);
    winAsMina(cup, 1, mina);
    guest.sees("You won").control(AriaRole.LINK, "Back to the tournament").click();
    guest.sees("Round 2 starts when the organiser says.");
    host.press("Start round 2");
    guest.hears("Round 2 of 2");
    winAsMina(cup, 2, mina);

    guest.sees("Won by Mina").sees("All rounds have been played.");
    assertThat(guest.find("#standings tbody tr")).hasCount(5);
    assertThat(guest.find("#standings tr.me td").nth(1)).hasText("2");
    assertThat(guest.find("html")).hasJSProperty("scrollWidth", 360);
    Axe.assertFindsNothing(guest.page());
    Download table =
        host.sees("Won by Mina").page().waitForDownload(() -> host.press("Standings as CSV"));
    Assertions.assertThat(Files.readString(table.path())).contains("1,\"Mina\",2,");
    host.page().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
    assertThat(host.sees("Friday <night>").find(".crosstable")).isVisible();
    assertThat(host.find("button:visible, #standings:visible")).hasCount(0);
  }

  @Test
  void anOrganiserRunsAnEveningAtRealBoardsFromAPhone() {
    Person organiser = Member.named("host").person();
    Cup cup = Cup.of(organiser, "{'name':'Evening','system':'round-robin','overTheBoard':true}", 0);
    Visitor host = browserOf(organiser, phone()).open("/t/" + cup.id());
    for (String name : List.of("Ann", "<b>Bo", "Typo")) {
      host.enter("Add a player", name).hears(name + " is added.");
    }
    host.find("summary:has-text('remove a player')").click();
    host.find("#organiser li:has-text('Typo') button:has-text('Remove')").click();
    host.find(".asking .danger").click();
    host.seesNo("#standings th:has-text('Typo')").press("Start round 1").press("Set result");
    Axe.assertFindsNothing(host.page());

    host.press("Ann won")
        .sees("Won by Ann")
        .press("Correct")
        .press("<b>Bo won")
        .sees("Won by <b>Bo");
    host.open("/tournaments").sees("My tournaments").sees("Over · Players: 2");
  }

  @Test
  void namesTypedOverAFailingLinkAllArriveOnceAndAWholeRoundIsSeatedByHand() {
    expectInConsole("net::ERR_FAILED|status of 409");
    Person organiser = Member.named("host").person();
    Cup cup = Cup.of(organiser, "{'name':'Evening','overTheBoard':true}", 0);
    Visitor host = browserOf(organiser, phone()).open("/t/" + cup.id());
    List<Route> held = new ArrayList<>();
    host.page()
        .route(
            "**/players?*",
            route -> {
              held.add(route);
              if (held.size() > 1) {
                route.resume();
              }
            });
    for (String name : List.of("Ann", "Bo", "Cy", "Di")) {
      host.enter("Add a player", name).sees("Adding " + name);
    }
    held.get(0).fetch();
    held.get(0).abort();

    assertThat(host.find("#standings tbody th")).hasText(new String[] {"Ann", "Bo", "Cy", "Di"});
    host.seesNo("#organiser .warning")
        .press("Show the pairings first")
        .press("Seat the whole round");
    host.press("Take board 1 apart").press("Take board 1 apart");
    for (String name : List.of("Di", "Ann")) {
      host.find("#round-editor [aria-pressed]:has-text('" + name + "')").click();
    }
    host.select("What Bo gets", "Half-point bye");
    Axe.assertFindsNothing(host.page());
    host.press("Save").sees("With the round off: Cy");
    assertThat(host.find("#next .name")).hasText(new String[] {"Di", "Ann", "Bo"});
  }

  @Test
  void signingInLeadsBackAndTheProjectorAndTheGameFollowWhatHappens() {
    Member member = Member.named("host");
    String plan = "{'name':'Untimed','automatic':false,'entryCode':'tea'}";
    Cup cup = Cup.of(member.person(), plan, 0);
    Member player = Member.named("player");
    Visitor visitor = stranger().open("/t/" + cup.id());
    visitor.find("a.me").click();
    visitor.field("Username").fill(player.username());
    visitor.enter("Password", Member.PASSWORD).enter("Entry code", "TEA").sees("You are in.");
    Visitor wall = stranger().open("/t/" + cup.id() + "?view=projector").sees("Scan to enter");

    cup.by(member.person(), "join");
    JsonNode pairing = cup.start().games(1).get(0);
    visitor.sees("Untimed, round 1: you play").find(".inbox-call a").click();
    visitor.sees("Untimed R1").sees("Untimed, round 1").sees("Begin by");
    cup.players().addAll(List.of(member.person(), player.person()));
    cup.at(pairing, "first").act(pairing.get("gameId").asText(), Person.move(1, 8, 8));

    assertThat(wall.find("#round .stone")).hasCount(1);
    assertThat(wall.find("#by-name tbody th"))
        .hasText(new String[] {member.username(), player.username()});
    Axe.assertFindsNothing(wall.page());
    cup.score(1, 1, "draw");
    visitor.sees("The organiser has set the tournament's result: a draw.");
    // The draw leaves no pairing, and the two share first place.
    assertThat(wall.page().getByText("Won by").first())
        .containsText(Pattern.compile("Won by (host|player)-\\w+ and (host|player)-\\w+"));
  }

  /** Mina's opponent resigns, and any other game is drawn. */
  private static void winAsMina(Cup cup, int round, String mina) {
    for (JsonNode pairing : cup.games(round)) {
      List<String> ids = pairing.findValuesAsText("id");
      String action = ids.contains(mina) ? "{'type':'resign'}" : "{'type':'offer','kind':'draw'}";
      cup.players().stream()
          .filter(player -> ids.contains(player.id()))
          .forEach(player -> player.act(pairing.get("gameId").asText(), action).statusCode(200));
    }
  }
}
