package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.options.AriaRole;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reading a study, solving it as an exercise, and drilling it. */
@QuarkusIntegrationTest
class PracticeIT extends BrowserTest {
  /** After move 6 Black plays j8, and then answers k8 with g8, and g8 with k8. */
  static final String LESSON =
      """
      (;SZ[15];B[hh];W[hg];B[ih];W[ig];B[gi];W[aa]C[<b>Find</b> the three.]
        (;B[jh]C[An open three.](;W[kh];B[gh]C[Well done.])(;W[gh];B[kh]))
        (;B[ff]C[Too slow.]))""";

  private Person teacher;

  @BeforeEach
  void meetTheTeacher() {
    teacher = Api.local().person("Han");
  }

  @Test
  void aStudyOpensOnAPhoneAtItsFirstCommentWithTheEngineOff() {
    Visitor reader = stranger(phone()).open(link(LESSON)).sees("Threes").sees("A study by Han");

    reader.seesStones(6).seesWholly(".board", ".comment").seesNo(".lines");
    assertThat(reader.find(".comment")).hasText("<b>Find</b> the three.");
    assertThat(reader.find(".outline .variation").first()).containsText("f10 Too slow.");
    Axe.assertFindsNothing(reader.page());

    reader.find(".outline .variation button").first().tap();
    stranger().open(reader.press("Share").field("Link").inputValue()).sees("7. Black f10");
    reader.keys("Escape").control(AriaRole.CHECKBOX, "Engine").click();
    assertThat(reader.find(".lines li")).hasCount(3);
  }

  @Test
  void aCommentsBoxGrowsWithItsText() {
    Visitor author = stranger().open("/analysis");
    double before = author.field("Comment").boundingBox().height;

    author.field("Comment").fill("A line.\n".repeat(8));

    assertThat(author.field("Comment").boundingBox().height).isGreaterThan(2 * before);
  }

  @Test
  void aPupilOnAPhoneIsToldFirstSolvesAnExerciseAndIsSeenByTheTeacher() {
    String link = link(LESSON);
    Visitor owner =
        browserOf(teacher)
            .open(link)
            .press("Set as an exercise")
            .sees("pupils play Black from move 7");
    Visitor pupil =
        stranger(phone()).open(link + "&ply=7").sees("When you finish, Han will see your name");
    pupil.seesStones(6).seesNo(".outline, .engine, .branch, .playable");
    Axe.assertFindsNothing(pupil.page());

    pupil.enter("Your name", "Min").sees("<b>Find</b> the three.").seesWholly(".board", ".comment");
    place(pupil, "f10").sees("f10 is not the move").sees("Too slow.").seesStones(6);
    place(pupil, "o1").sees("o1 is not the move").seesStones(6);
    place(pupil, "j8").sees("White k8. Black to play").sees("An open three.");
    place(pupil, "g8").sees("Well done.").press("Next line").sees("White g8. Black to play");
    Axe.assertFindsNothing(pupil.page());
    place(pupil, "k8").sees("Finished! Mistakes: 2").sees("Han can now see");

    owner.press("Who has finished");
    assertThat(owner.find("#finishers li")).containsText(new String[] {"Min"});
    owner.sees("2 mistakes");
    pupil.press("Read the study").sees("Too slow.");
  }

  @Test
  void aDrillBringsAMissedLineBackOnALaterVisit() {
    String link = link(LESSON);
    Visitor reader = stranger().open(link).press("Drill from here");
    reader.click("j8").sees("White k8").click("o1").sees("o1 is not in this study");

    reader.newTab().open(link).press("Drill from here").sees("You missed this before. White k8");
  }

  @Test
  void aLibraryOfFortyThousandMovesDrawsOnlyWhatIsOpen() throws IOException {
    String corpus = System.getenv("OMOK_CORPUS");
    assumeTrue(corpus != null && !corpus.isBlank(), "OMOK_CORPUS is not set");
    String id =
        teacher
            .request()
            .body(Files.readAllBytes(Path.of(corpus, "renlib", "Allrenjuopenings.lib")))
            .post("/api/v1/studies?charset=GBK&tree=none")
            .path("id");
    Visitor reader = stranger().open("/analysis?study=" + id + "&ply=3").seesStones(3);

    for (int turn = 0; turn < 6; turn++) {
      reader.keys("ArrowDown", "ArrowRight").seesWholly(".outline [aria-current=true]");
      assertThat(reader.find(".outline button").count()).isBetween(20, 500);
    }

    reader
        .keys("Home")
        .choose("White")
        .press("Drill from the start")
        .sees("Black h8. White to play");
    reader.click("i9").sees("White to play").seesStones(3);
  }

  private String link(String sgf) {
    return "/analysis?study=" + teacher.post("/studies?name=Threes", sgf).extract().path("id");
  }

  private static Visitor place(Visitor pupil, String point) {
    // A finger that scrolls makes the page forget where the last press was.
    pupil.awaitTurn().find(".board").dispatchEvent("touchmove");
    return pupil.tap(point).tap(point);
  }
}
