package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

/** The analysis board drops no work in silence. */
@QuarkusIntegrationTest
class UnsavedWorkIT extends BrowserTest {
  private static final String DRAFTS =
      "Object.keys(localStorage).filter(key => key.startsWith('omok.draft.')).length";

  @Test
  void aDeletedStudyBecomesUnsavedWorkThatSurvivesAReload() {
    Visitor owner = stranger().open("/analysis").play("h8").press("Save").sees("Saved. Anyone");

    owner.press("My studies").find("#studies li button").click();
    owner.find("#studies .question .danger").click();
    owner.sees("You have saved no study yet.").keys("Escape");
    owner.sees("This study has been deleted.").sees("Not saved yet").page().reload();

    owner.seesStones(1).press("Save").sees("Saved. Anyone");
  }

  @Test
  void aStudyOpenedByItsLinkOffersTheDraftThatWaits() {
    Visitor first = stranger().open("/analysis").play("h8").press("Save").sees("Saved. Anyone");
    String link = first.page().url();
    first.play("i9").open("/players");

    Visitor later = first.newTab().open(link).sees("unsaved changes to this study");

    later.press("Open the changes").keys("End").seesStones(2).press("Save").sees("Saved. Anyone");
    assertThat(later.page().evaluate(DRAFTS)).isEqualTo(0);
  }

  @Test
  void aNewDraftPushesOutNoOtherAndOneThatDoesNotFitLeavesItsOldCopy() {
    Visitor visitor = stranger().open("/analysis");
    visitor
        .page()
        .evaluate(
            """
            for (let at = 1; at <= 20; at++)
              localStorage['omok.draft.' + at] = JSON.stringify({name: 'Old', at, sgf: '(;SZ[15])'})
            """);
    visitor
        .play("h8")
        .page()
        .waitForCondition(() -> visitor.page().evaluate("!!history.state.draft").equals(true));
    assertThat(visitor.page().evaluate(DRAFTS)).isEqualTo(21);

    visitor.page().addInitScript("Storage.prototype.setItem = () => { throw new Error('Full') }");
    visitor.page().onDialog(leave -> leave.accept());
    visitor.page().reload();
    visitor.sees("no room to keep your work").page().reload();

    assertThat(visitor.stones()).hasCount(1);
    assertThat(visitor.page().evaluate(DRAFTS)).isEqualTo(21);
  }
}
