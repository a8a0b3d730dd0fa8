package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

/** The lessons' own claims are proven in LessonsTest. These tests play each kind of board. */
@QuarkusIntegrationTest
class LessonsIT extends BrowserTest {
  @Test
  void aPhoneFindsTheFirstLessonAndAnOverlineIsPunishedOnTheBoard() {
    Visitor learner = stranger(phone()).open("/privacy");
    learner.control(AriaRole.LINK, "Learn").click();
    learner.control(AriaRole.LINK, "Start").click();

    learner.tap("g5").tap("g5").sees("Five in a row!").press("Next board");
    learner.seesWholly(".task", ".stage", ".lesson .row", ".top nav");
    learner.page().reload();
    learner.sees("Diagonals count too").tap("e5").press("Place at e5").press("Next board");
    learner.tap("e7").tap("e7").sees("does not win under this rule. Now White wins with a five.");
    assertThat(learner.find(".stage .dud")).hasCount(1);
    assertThat(learner.find(".stage .win")).hasCount(1);
    Axe.assertFindsNothing(learner.page());
    learner.press("Try again").tap("b3").tap("b3").press("Finish the lesson");

    learner.sees("1 of 16 lessons done").control(AriaRole.LINK, "All lessons").click();
    assertThat(learner.find(".tile:has(.finished)"))
        .hasText(new String[] {"1. Five in a row Done"});
    Axe.assertFindsNothing(learner.page());
  }

  @Test
  void aRightMovePassesThoughItIsNotTheLessonsOwn() {
    Visitor learner = stranger().open("/learn/open-three").awaitTurn();

    learner.keys("c", "5", "Enter").sees("Go on.").press("Hint");
    assertThat(learner.find(".task")).containsText("Try ");
    learner.click(learner.find(".task").innerText().replaceAll("Try |\\.", ""));
    learner.press("Next board").click("a1").sees("White is free to play").press("Try again");
    learner.click("h8").sees("That is an open three.").press("Next board");
    learner.click("e3").sees("Well defended.");
  }

  @Test
  void aFourOnlyPutsAThreatOffAndATermOpensItsDiagram() {
    Visitor learner = stranger().open("/learn/counter-four");

    learner.click("e5").sees("White blocked at b5, and still has a threat.");
    learner.click("a1").press("an open four").sees("An open four has two free ends");
    assertThat(learner.find("#term .label")).hasCount(3);
    learner.keys("Escape").press("Try again").click("e5").sees("still has a threat");
    learner.click("h4").sees("Well defended.");
  }

  @Test
  void foulsAreHiddenUntilTheyAreFound() {
    Visitor learner = stranger().open("/learn/fouls").awaitTurn().seesNo(".cross");
    learner.click("f5").sees("f5 is legal for Black.").press("Try again");
    learner.click("e5").sees("e5 is forbidden for Black: double three.");
    assertThat(learner.find(".cross")).hasCount(1);

    learner.open("/learn/false-threes").press("Forbidden").sees("Not quite. e5 is legal");
    learner.press("Try again").press("Legal").press("Next board");
    learner.press("Forbidden").sees("Right. e5 is forbidden");
  }

  @Test
  void theMenuLeadsToEachRulesPictures() {
    Visitor visitor = stranger(phone()).open("/learn");
    visitor.find("nav summary").click();
    visitor.keys("Escape").seesNo("nav [open]").find("nav summary").click();
    visitor.control(AriaRole.LINK, "Rules").click();
    assertThat(visitor.find(".outcome-wins")).hasCount(2);

    visitor.control(AriaRole.LINK, "Renju").click();
    assertThat(visitor.find(".tile:has(.cross) b"))
        .hasText(new String[] {"Six for Black", "Double three for Black", "Double four for Black"});
    Axe.assertFindsNothing(visitor.page());
  }
}
