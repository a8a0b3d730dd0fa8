package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.omok.server.testing.Api;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** During a game nothing moves the board, covers it, or hides what must be answered. */
@QuarkusIntegrationTest
class SteadyBoardIT extends BrowserTest {
  private static final String TIMED = "{'size':15,'clock':{'initialSeconds':600}}";

  @ParameterizedTest
  @CsvSource({"320, 480", "390, 664", "640, 360"})
  void theBoardKeepsItsPlaceWhateverTabCallOrNoticeAppears(int width, int height) {
    Match match = Match.start(TIMED).play("h8 h9");
    Visitor black =
        browserOf(match.black(), phone().setViewportSize(width, height)).open(match.path());
    List<Double> place = place(black.awaitTurn());

    assertThat(place(black.press("Moves"))).isEqualTo(place);
    assertThat(place(black.press("Chat"))).isEqualTo(place);
    Visitor.Spot j8 = black.spot("j8");
    black.tap(j8).sees("Place at j8").tap(j8).hears("Black j8");

    black.press("Game");
    match.play("a1");
    black.tap("h8").tap("h8");
    assertApart(black, ".toast", ".near", ".far", ".board");
    Match.start("{'clock':{'initialSeconds':600}}", Api.local().person("Another"), match.black());
    assertApart(black, ".inbox-call", ".near", ".far", ".board");
    black.tap("h8").tap("h8");
    assertApart(black, ".toast", ".inbox-call", ".near", ".far", ".board");
    assertThat(place(black)).isEqualTo(place);
    assertThat(black.page().evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
  }

  @Test
  void swap2sButtonsLeaveTheirSentenceInSightOnTheSmallestPhone() {
    Match match = Match.start("{'opening':'swap2'}").play("h8 h9 i8");
    Visitor chooser =
        browserOf(match.white(), phone().setViewportSize(320, 480)).open(match.path());

    assertApart(chooser.sees("Add two").seesWholly(".status p"), ".actions", ".status p");
  }

  @Test
  void theQuestionBeforeResigningHidesNoOfferAndEndsWithAMove() {
    Match match = Match.start("{}").play("h8 h9 i8");
    Visitor black =
        browserOf(match.black()).open(match.path()).press("Resign").sees("Resign this game?");

    match.play("i9");
    assertThat(black.seesStones(4).find(".actions")).not().containsText("Resign this game?");

    black.press("Resign").sees("Resign this game?");
    match.act(match.white(), "{'type':'offer','kind':'draw'}");
    black.sees("offers a draw").press("Resign").sees("Resign this game?").sees("offers a draw");
  }

  @Test
  void theChatTabLeadsBackFromAnOldPositionAndShowsTheResult() {
    Match match = Match.start(TIMED).play("h8 h9");
    Visitor black = browserOf(match.black(), phone()).open(match.path());

    black.press("Moves").press("Previous move").press("Chat").seesStones(1);
    black.press("This is an earlier position").seesStones(2).field("Write a message").focus();
    match.act(match.white(), "{'type':'resign'}");

    black.sees("You won · White resigned.").seesWholly(".call", ".chat form");
  }

  @Test
  void aTakebackWhoseAnswerIsLostIsToldAsGranted() {
    Match match = Match.start("{}").play("h8 h9");
    match.act(match.white(), "{'type':'offer','kind':'takeback'}");
    Visitor black =
        browserOf(match.black(), behindNetwork(desktop()))
            .open(match.path())
            .sees("asks to take back");

    network().drop(frame -> !frame.toServer());
    black
        .press("Accept")
        .page()
        .waitForCondition(() -> match.stored().getList("moves").size() == 1);
    match.play("i9");
    network().mend();

    black.hears("The move was taken back.").hears("White i9");
    assertThat(black.find("body")).not().containsText("no longer stands");
  }

  @Test
  void aLongOpeningLeavesBothClocksInSightOnADesktop() {
    Match match =
        Match.start("{'rule':'renju','opening':'taraguchi-10','clock':{'initialSeconds':600}}")
            .play("h8");

    browserOf(match.white()).open(match.path()).sees("swap colours").seesWholly(".near", ".far");
  }

  private static List<Double> place(Visitor visitor) {
    BoundingBox box = visitor.find(".board").boundingBox();
    return List.of(box.x, box.y, box.width, box.height);
  }

  private static void assertApart(Visitor visitor, String cover, String... covered) {
    BoundingBox one = visitor.find(cover).boundingBox();
    for (String selector : covered) {
      BoundingBox other = visitor.find(selector).boundingBox();
      double across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
      double down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
      assertThat(Math.min(across, down)).as("%s over %s", cover, selector).isLessThan(1);
    }
  }
}
