package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class RenjuOpeningsIT extends BrowserTest {
  private Match match;
  private Visitor opener;
  private Visitor second;

  @Test
  void taraguchiWithASwapAfterTheFifthStoneEndsInTwoPasses() {
    sitDown("taraguchi-10");
    place(opener.sees("Place Black's stone in the centre."), "h8");
    second.sees("Stay White and place the next stone").press("Swap").sees("you now have Black");
    assertThat(opener.sees("in the bright 3×3 square").find(".zone")).isVisible();
    place(opener, "a1").sees("The opening does not allow that point");
    place(opener, "h9");
    place(second.press("Stay"), "i9").sees("Kagetsu (D4)");
    place(opener.press("Stay"), "g7");
    place(second.press("Stay").sees("9×9"), "j8");
    opener.press("Swap").sees("you now have Black");
    place(second, "g8").seesStones(6);

    opener
        .seesStones(6)
        .seesWholly(".board", ".usual")
        .press("Pass")
        .sees("Give up this turn?")
        .press("Pass");
    second.sees("Black passed.").press("Pass").sees("and draw the game?").press("Pass");
    opener.sees("Both players passed.");
  }

  @Test
  void taraguchiWithTenOffersThatAreChangedBeforeTheyAreSent() {
    sitDown("taraguchi-10");
    for (String stone : List.of("h8", "h9", "h10")) {
      match
          .play(stone)
          .act(
              stone.equals("h9") ? match.black() : match.white(),
              "{'type':'choose','choice':'stay'}");
    }
    match.play("h7");

    opener.press("Offer ten").tap("g9").tap("i9").sees("i9 is symmetric to your offer at g9");
    opener.tap("a1").hears("a1 is offer 2 of 10.").tap("a1").hears("a1 is no longer offered.");
    List.of("g8", "g7", "g6", "g10", "f9", "f8", "f7", "f6").forEach(opener::tap);
    assertThat(opener.sees("(9/10)").button("Send offers")).isDisabled();
    opener.page().reload();
    opener.tap("h11").seesWholly(".board", ".status p", ".actions");
    Axe.assertFindsNothing(opener.page());
    assertThat(second.find(".offer")).hasCount(0);
    opener.press("Send offers");

    assertThat(second.hears("on offer: g9, g8, g7").find(".offer")).hasCount(10);
    place(second, "a1").sees("Pick one of the numbered stones.");
    place(place(second, "f6").seesStones(5), "i8");
    opener.seesStones(6).hears("Black f6").seesNo(".offer").sees("Your turn");
  }

  @Test
  void soosyrvIsPlayedByTouchAgainstAKeyboard() {
    sitDown("soosyrv-8");
    place(place(place(opener, "h8").seesStones(1), "i9").seesStones(2), "i7");
    second.hears("Hogetsu (I7)").button("Stay").press("Enter");
    second
        .awaitTurn()
        .enter("Type a point", "g9")
        .sees("How many fifth moves")
        .seesWholly(".board", ".status p", ".actions");
    Axe.assertFindsNothing(second.page());
    second.button("2").press("Enter");
    opener.sees("Fifth moves to offer: 2.").press("Swap");
    second
        .awaitTurn()
        .enter("Type a point", "h7")
        .enter("Type a point", "h9")
        .button("Send offers")
        .press("Enter");
    place(place(opener.sees("Pick the numbered stone"), "h9").seesStones(5), "h7");

    second.seesStones(6).hears("You play Black.");
  }

  @Test
  void theStartPageSetsUpRenjuAgainstAComputerThatTakesItsSteps() {
    Visitor player = stranger(phone()).open("/");
    player
        .allGameSettings()
        .select("Opening", "Soosyrv-8")
        .choose("Second")
        .press("Done")
        .sees("Renju · 15×15")
        .press("Play the computer");

    player.seesStones(3).press("Swap").sees("Fifth moves to offer:").seesStones(4);
  }

  private void sitDown(String opening) {
    match = Match.start("{'opening':'" + opening + "','clock':{'initialSeconds':600}}");
    opener = browserOf(match.black(), phone()).open(match.path());
    second = browserOf(match.white(), phone()).open(match.path());
  }

  private static Visitor place(Visitor player, String point) {
    return player.tap(point).tap(point);
  }
}
