package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
class ReviewIT extends BrowserTest {
  @Test
  void aGameIsSteppedThroughByButtonsKeysSliderAndList() {
    Visitor visitor = stranger().open(Match.start("{}").play(Match.SHORT_WIN).path());
    assertThat(visitor.find(".stage .label").last()).hasText("9");

    visitor.press("Previous move").seesStones(8);
    assertThat(visitor.find(".win")).hasCount(0);
    visitor.keys("Home").seesStones(0).keys("ArrowRight", "ArrowRight").seesStones(2);
    visitor.press("7. Black k8").seesStones(7);
    visitor.control(AriaRole.SLIDER, "Move").fill("4");
    visitor.seesStones(4).press("To the end").seesStones(9);
    assertThat(visitor.find(".win")).hasCount(1);
  }

  @Test
  void aGameIsDownloadedInEveryFormat() throws IOException {
    Visitor visitor = stranger().open(Match.start("{}").play(Match.SHORT_WIN).path());

    assertThat(shared(visitor, "SGF", ".sgf")).content().contains("SZ[19]", ";B[hl]");
    assertThat(shared(visitor, "PSQ", ".psq")).content().startsWith("Piskvorky 19x19");
    assertThat(shared(visitor, "Text", ".txt")).content().contains("h8", "l8");
    assertThat(shared(visitor, "SVG", ".svg")).content().contains("<svg");
    assertThat(ImageIO.read(shared(visitor, "PNG", ".png").toFile()).getWidth())
        .isBetween(750, 800);
  }

  @Test
  void theSolverWaitsForTheEndOfTheGameAndThenShowsTheWinThatWasMissed() {
    // With h8, i8 and j8 open at both ends, Black wanders off to r18.
    Match match = Match.start("{}").play("h8 a1 i8 a3 j8 a5 r18 k8");
    Visitor black = browserOf(match.black()).open(match.path()).seesStones(8);
    black.press("Previous move").press("Previous move").sees("Back to the game");
    assertThat(black.find(".solver, .missed-wins")).hasCount(0);

    match.act(match.black(), "{'type':'resign'}");

    assertThat(black.button("7. Black r18 missed a forced win")).isVisible();
    black.press("Black, move 7").sees("Black wins by fours alone").press("Hide the line");
    black.seesStones(6).press("Find a win for Black").sees("Black wins by fours alone");
    assertThat(black.find(".stage .label")).hasText(new String[] {"1", "2", "3"});
  }

  /** A file from the Share dialog, which is closed again. */
  static Path shared(Visitor visitor, String format, String ending) {
    Path file = download(visitor.press("Share"), format, ending);
    visitor.keys("Escape");
    return file;
  }

  static Path download(Visitor visitor, String format, String ending) {
    Download download = visitor.page().waitForDownload(() -> visitor.press(format));
    assertThat(download.suggestedFilename()).endsWith(ending);
    return download.path();
  }
}
