package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Files keep their meaning on their way into the site's pages and out again. */
@QuarkusIntegrationTest
class CheckerFilesIT extends BrowserTest {
  private static final Charset KOREAN = Charset.forName("x-windows-949");
  private static final String GRID = "1 1 1 1 1\n" + "0 0 0 0 0\n".repeat(4);

  @Test
  void theCheckerAsksForAnEncodingOnceAndRemembersIt() {
    Visitor visitor = stranger().open("/check").upload(file("a.sgf", "(;PB[김민준];B[hh])", KOREAN));

    visitor.seesStones(1).sees("Pick the line that reads well");
    visitor.find(".charsets button:has-text('김민준')").click();
    assertThat(visitor.find(".replay .findings")).hasText("김민준");

    visitor
        .open("/check")
        .upload(
            file("b.sgf", "(;PB[이서연];B[hh])", KOREAN), file("c.sgf", "(;PB[José];B[hh])", UTF_8));
    assertThat(visitor.find(".entries")).containsText(Pattern.compile("이서연[\\s\\S]*José"));
    assertThat(visitor.find(".charsets [aria-current=true]")).containsText("이서연");
  }

  @Test
  void aRememberedEncodingShowsWhatItMadeOfTheNextFile() {
    expectInConsole("status of 4");
    FilePayload russian = file("a.sgf", "(;PB[Иван];B[hh])", Charset.forName("windows-1251"));
    FilePayload chinese = file("b.sgf", "(;PB[黑棋];B[hh])", Charset.forName("GBK"));
    for (String page : new String[] {"/check", "/analysis"}) {
      Visitor visitor = stranger(phone()).open(page).upload(russian);
      visitor.find(".charsets button:has-text('Иван')").click();
      visitor.seesNo(".charsets").sees(page.equals("/check") ? "Иван" : "a.sgf was read as");

      visitor.upload(chinese).sees("picked last").seesWholly(".charsets [aria-current=true]");
      visitor.find(".charsets button:has-text('黑棋')").click();

      visitor.seesNo(".charsets");
    }
  }

  @Test
  void aRememberedEncodingThatWouldSwallowAMoveIsNotUsed() {
    expectInConsole("status of 4");
    Visitor visitor =
        stranger().open("/check").upload(file("a.sgf", "(;PB[黑棋];B[hh])", Charset.forName("GBK")));
    visitor.find(".charsets button:has-text('黑棋')").click();
    FilePayload russian = file("b.sgf", "(;B[hh]C[ход];W[ii])", Charset.forName("windows-1251"));

    visitor.open("/check").upload(russian).seesStones(2).sees("Pick the line that reads well");
    visitor.open("/analysis").upload(russian).sees("Pick the line that reads well");
  }

  @Test
  void aLibraryIsSavedAndOpenedInTheEncodingThatIsPicked() {
    expectInConsole("status of 4");
    Visitor author =
        stranger().open("/analysis").upload(file("a.sgf", "(;RU[Standard]C[좋은 수];B[hh])", KOREAN));
    author.find("dialog .charsets button:has-text('좋은 수')").click();
    author.sees("a.sgf was read as Korean").press("Share").press("RenLib");

    Path library =
        author
            .page()
            .waitForDownload(() -> author.find("dialog .charsets button").first().click())
            .path();
    assertThat(library).content(KOREAN).contains("좋은 수", "Rule: standard.");

    Visitor reader = stranger().open("/analysis").upload(file("a.lib", library));
    reader.find("dialog .charsets button:has-text('좋은 수')").click();
    assertThat(ReviewIT.shared(reader.sees("a.lib was read as"), "SGF", ".sgf"))
        .content(UTF_8)
        .contains("RU[Standard]", "C[좋은 수]");
  }

  @Test
  void pastedTextIsTextWhateverCharsetItNames() {
    Visitor visitor = stranger().open("/check").paste("(;CA[GBK]PB[王小明];B[hh])");

    assertThat(visitor.find(".replay .findings")).hasText("王小明");
  }

  @Test
  void aFiveThatFollowsAFoulIsNoPartOfTheVerdict() {
    Visitor visitor =
        stranger()
            .open("/check")
            .paste("rule=renju size=15\ng8 a1 i8 a3 h7 a5 h9 a7 h8 a9 j8 a11 k8");

    visitor.seesStones(9).press("To the end").seesStones(13);

    assertThat(visitor.find(".verdict h2")).hasText("White wins. Move 9 is forbidden.");
    visitor.seesNo(".win").seesNo(".answer");
  }

  @Test
  void aSecondGridInTheBoxIsTheOneThatIsJudged() {
    Visitor visitor = stranger().open("/check").paste(GRID).sees("Black wins");

    visitor.field("Paste a board").press("Control+End");
    visitor.page().keyboard().insertText("\n" + GRID.replace('1', '2'));

    assertThat(visitor.find(".verdict h2")).hasText("White wins");
  }

  @Test
  void aFilesGamesAreStillThereAfterAReview() {
    Visitor visitor =
        stranger().open("/check").upload(file("two.sgf", "(;B[hh])(;B[aa];W[bb];B[cc])", UTF_8));
    visitor.find(".entries").selectOption("2");
    visitor.seesStones(3).press("Previous move").find(".ways button").first().click();
    assertThat(visitor.page()).hasURL(Pattern.compile("/review"));

    visitor.page().goBack();

    visitor.sees("2 in this file").sees("two.sgf").seesStones(2);
    assertThat(ReviewIT.shared(visitor, "SVG", ".svg"))
        .content()
        .containsOnlyOnce("class=\"black\"");
  }

  @Test
  void aGamesPictureShowsTheMoveThatIsOnTheBoard() {
    Visitor visitor = stranger().open(Match.start("{}").play("h8 h9 i8").path()).seesStones(3);

    visitor.press("Previous move").seesStones(2);

    assertThat(ReviewIT.shared(visitor, "SVG", ".svg"))
        .content()
        .containsOnlyOnce("class=\"black\"");
  }

  private static FilePayload file(String name, String text, Charset charset) {
    return new FilePayload(name, "text/plain", text.getBytes(charset));
  }

  private static FilePayload file(String name, Path saved) {
    try {
      return new FilePayload(name, "application/octet-stream", Files.readAllBytes(saved));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
