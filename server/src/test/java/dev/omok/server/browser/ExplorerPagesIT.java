package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import com.microsoft.playwright.options.AriaRole;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class ExplorerPagesIT extends BrowserTest {
  private static final String GAMES =
      """
      (;RU[Renju]PB[Kim]PW[<i>Lee</i>]EV[Spring cup]DT[2024-05-01]RE[W+R];B[hh];W[ig]C[My favourite];B[jh];W[ih])
      (;RU[Renju]PB[Park]PW[<i>Lee</i>]DT[2023]RE[0];B[hh];W[gi];B[gg])
      (;RU[Renju]PB[Kim]PW[<i>Lee</i>]RE[B+R];B[hh];W[hg])
      (;RU[Renju]PB[Kim]PW[Park]RE[B+R];B[hh];W[hg];B[ig])
      (;RU[Renju]PB[Choi]PW[Park]RE[B+R];B[hh];W[hg];B[ih])
      (;AB[aa];W[bb])
      """;
  private static final String DROP =
      """
      text => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "Club.sgf"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      }""";

  @Test
  void aDroppedFileLeadsToAnOpponentsFavouriteReplyAndToOneOfThoseGames() {
    Person owner = Api.local().account("scout" + System.nanoTime() % 1_000_000);
    Visitor player =
        browserOf(owner, phone()).open("/collections").sees("Drop files or a folder here.");

    player.page().evaluate(DROP, GAMES);
    player
        .press("Import")
        .sees("Added: 5. Already there: 0. Skipped: 1.")
        .sees("Club.sgf, line 6")
        .sees("set-up stones");
    Axe.assertFindsNothing(player.page());
    player.control(AriaRole.LINK, "Open the collection").click();
    player.control(AriaRole.COMBOBOX, "Player").fill("<i>lee</i>");
    player.keys("Tab");
    assertThat(player.find(".collected li")).hasCount(3);
    Axe.assertFindsNothing(player.page());

    player.control(AriaRole.LINK, "Explore the openings of <i>Lee").click();
    player.find(".played button[data-id=h8]").click();
    assertThat(player.find(".played li b")).hasText(new String[] {"i9", "h9"});
    assertThat(player.find(".sign.played")).hasText(new String[] {"2", "1"});
    Axe.assertFindsNothing(player.page());
    player.find(".played button[data-id=i9]").click();
    assertThat(player.find(".collected li")).hasCount(2);

    player.control(AriaRole.LINK, "Kim").click();
    player.page().waitForURL("**/analysis?collection=*");
    player.seesStones(2).sees("My favourite").find(".played button[data-id=h10]").click();
    player.sees("Kosei (I3)");
  }

  @Test
  void aStrangerReadsACollectionOnlyWhileItIsShared() {
    expectInConsole("status of 404");
    Person owner = Api.local().account("lender" + System.nanoTime() % 1_000_000);
    String page = "/collections?id=" + owner.post("/collections", GAMES).extract().path("id");
    Visitor stranger = stranger().open(page).sees("its owner has not shared it");

    browserOf(owner).open(page).control(AriaRole.CHECKBOX, "Anyone with the link").click();
    await()
        .untilAsserted(
            () -> owner.get("/collections").body("collections[0].shared", equalTo(true)));

    stranger.open(page).sees("Spring cup").seesNo("#import").seesNo("#rename");
  }
}
