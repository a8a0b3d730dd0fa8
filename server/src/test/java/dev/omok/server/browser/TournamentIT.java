package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.Media;
import dev.omok.server.testing.Person;
import dev.omok.server.tournament.Cup;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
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
