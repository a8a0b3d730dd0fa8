package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The review, the analysis board and the puzzles, each by touch on a phone and by keyboard. */
@QuarkusIntegrationTest
class StudyIT extends BrowserTest {
  /** White leaves the open three h8 i8 j8 alone. */
  private static final String LOST = "h8 h9 i8 i9 j8 a1 k8 g8 l8";

  @ParameterizedTest(name = "by touch: {0}")
  @ValueSource(booleans = {true, false})
  void aLostGameLeadsToItsLosingMoveAndABetterOneIsFound(boolean touch) {
    Match match = Match.start("{'size': 15}").play(LOST);
    Hands white = new Hands(browserOf(match.white(), device(touch)).open(match.path()), touch);

    white.use(white.visitor().find(".play [data-id=review]"));
    Visitor page =
        white.visitor().sees("Move 6 lost the game: White a1").sees("This allowed an open four.");
    page.seesNo("progress");
    Axe.assertFindsNothing(page.page());
    white.press("Show the proof").sees("Black has an open four").seesStones(7);
    white.press("Next move").seesStones(8);
    white.press("Hide the line");
    white.press("Try again").seesStones(5).sees("Another try at move 6");
    white.place("o15").sees("Not that one: it allows an open four.").sees("6. White o15");
    page.seesNo("h1:has-text('lost the game')").sees("Another try at move 6");
    white.press("Try again");
    white.place("k8").sees("Well found");
  }

  @Test
  void aGameLostByAFoulSaysSo() {
    stranger()
        .open("/review?rule=renju&moves=f8g9g8f10h9i9h10i11h8")
        .sees("Move 9 lost the game: Black h8")
        .sees("This move is forbidden (double three)");
  }

  @Test
  void theStonesOfARecordsOpeningRuleGetNoMark() {
    Visitor visitor = stranger();
    visitor.open("/review?moves=" + URLEncoder.encode("(;B[aa];W[hh])", UTF_8)).sees("1. a15 ??");

    visitor.open("/review?moves=" + URLEncoder.encode("(;ON[Swap2];B[aa];W[hh])", UTF_8));

    assertThat(visitor.find(".sides .hint")).hasCount(2);
  }

  @Test
  void aRecordKeepsItsOpeningOnTheWayFromItsReviewToAFile() {
    String sgf = "(;PB[안나]ON[Swap2 \\] x];B[hh];W[hi])";
    Visitor visitor = stranger().open("/review?moves=" + URLEncoder.encode(sgf, UTF_8));

    assertThat(ReviewIT.shared(visitor, "SGF", ".sgf"))
        .content(UTF_8)
        .contains("PB[안나]", "ON[Swap2 \\] x]");
    visitor.control(AriaRole.LINK, "Open in analysis").click();
    visitor.page().waitForURL(Pattern.compile("/analysis"));
    assertThat(ReviewIT.shared(visitor, "SGF", ".sgf")).content().contains("ON[Swap2 \\] x]");
  }

  @Test
  void aPlayersOwnRunningGameGetsNoEngineAsARecordEither() {
    expectInConsole("status of 403");
    Match match = Match.start("{'size': 15}").play("h8 h9 i8 i9 j8 a1");

    browserOf(match.black())
        .open("/analysis?size=15&moves=h8h9g8g9f8o1")
        .sees("a game that you are still playing")
        .seesNo(".lines li");
  }

  @Test
  void aLookInAnalysisCountsAsAHint() {
    Visitor page =
        stranger().open("/puzzles?id=11efc059").press("Open in analysis").sees("Threats");

    page.open("/puzzles?id=11efc059").click("h11").sees("keep going").click("d7").sees("Solved!");

    page.sees("You have had help with this puzzle");
    // A rating is shown only once a try has counted.
    assertThat(page.find(".figures dd")).containsText(new String[] {"–", "0"});
  }

  @Test
  void aRepeatedPuzzleShowsNoChangeOfRating() {
    Visitor page = stranger().open("/puzzles?id=11efc059");
    new Hands(page, false).place("a1").sees("? −");

    page.open("/puzzles?id=11efc059");
    new Hands(page, false).place("a2").sees("has already counted as a failure");

    assertThat(page.find(".score")).not().containsText("−");
  }

  @Test
  void aGameInProgressGetsNoEngine() {
    String game = Match.start("{}").play("h8 i9").id();
    Visitor visitor = stranger();
    for (String page : List.of("/review", "/analysis")) {
      visitor.open(page + "?game=" + game).sees("The game is not over yet.").seesNo(".board");
    }
  }

  @ParameterizedTest(name = "by touch: {0}")
  @ValueSource(booleans = {true, false})
  void aLibraryIsEditedSurvivesAReloadAndIsSavedAndReadBack(boolean touch) {
    byte[] library =
        RestAssured.given()
            .body("(;SZ[15];B[hh](;W[hg];B[ig])(;W[ig]C[Diagonal]))")
            .post("/api/v1/records/convert?to=lib")
            .asByteArray();
    Visitor page = stranger(device(touch)).open("/analysis");
    Hands owner = new Hands(page, touch);
    page.upload(new FilePayload("Openings.lib", "application/octet-stream", library))
        .sees("Not saved yet");

    owner.press("Next move");
    owner.use(page.find(".branches button").last());
    owner.place("j7").seesStones(3);
    page.field("Comment").fill("<b>Mine]</b>");
    owner.press("Promote");
    owner.press("Delete move").seesStones(2);
    owner.press("Undo").seesStones(3);
    owner.press("Mirror").sees("3. Black f7");
    page.page().reload();
    page.sees("3. Black f7");
    assertThat(page.find(".lines li")).hasCount(3);
    owner.press("Save").sees("Saved. Anyone");
    Axe.assertFindsNothing(page.page());

    Visitor reader =
        stranger().open(page.page().url()).sees("A study by").keys("End").sees("3. Black f7");
    assertThat(reader.find(".comment")).hasText("<b>Mine]</b>");
    reader.keys("ArrowLeft", "ArrowDown", "End").sees("3. Black g9");
  }

  @Test
  void aSaveFromAStaleTabLosesNeitherVersion() {
    expectInConsole("status of 409");
    Visitor first = stranger().open("/analysis").play("h8").press("Save").sees("Saved. Anyone");
    Visitor second = first.newTab().open(first.page().url()).sees("Saved. Anyone");
    String original = first.page().url();

    first.play("i9").press("Save").sees("Saved. Anyone");
    second
        .keys("End")
        .seesStones(1)
        .play("a1")
        .press("Save")
        .sees("saved elsewhere")
        .press("Save as a new study")
        .sees("Saved. Anyone");

    second.press("My studies").sees("Untitled (copy)");
    Axe.assertFindsNothing(second.page());
    stranger().open(second.page().url() + "&ply=9").sees("2. White a1");
    stranger().open(original + "&ply=9").sees("2. White i9");
  }

  @ParameterizedTest(name = "by touch: {0}")
  @ValueSource(booleans = {true, false})
  void aPuzzleIsFailedAndThenSolvedByASecondSolution(boolean touch) {
    Visitor page = stranger(device(touch)).open("/puzzles?id=11efc059");
    Hands solver = new Hands(page.sees("to play and win"), touch);

    page.control(AriaRole.CHECKBOX, "Whole board").check();
    solver.place("a1").sees("Not that one.").hears("2. White");
    Axe.assertFindsNothing(page.page());
    solver.press("Try again");
    solver.press("Hint").sees("Look at the blue point.").hears("d7");
    solver.place("h11").sees("Keep going").hears("White i12");
    solver.place("d7").sees("Solved!");
    solver.use(page.control(AriaRole.LINK, "Open in analysis"));
    page.sees("Black wins");
  }

  private static NewContextOptions device(boolean touch) {
    return touch ? phone() : desktop();
  }
}
