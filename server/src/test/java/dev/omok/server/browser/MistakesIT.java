package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.FilePayload;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.api.Test;

/** No single press destroys work. */
@QuarkusIntegrationTest
class MistakesIT extends BrowserTest {
  private static final String EMPTY_BOARD = "0 0 0 0 0\n".repeat(5);

  @Test
  void undoBringsBackTheTextThatAClickOrAnEditOrASmallerSizeReplaced() {
    String boards = "First\n" + EMPTY_BOARD + "\nSecond\n" + EMPTY_BOARD;
    Visitor visitor = stranger().open("/check").paste(boards).sees("2 in this file");
    Locator box = visitor.field("Paste a board");

    visitor.play("c3").sees("Undo brings it back").press("Undo").sees("2 in this file");
    assertThat(box).hasValue(boards);

    visitor.paste(Match.SHORT_WIN).press("Previous move").press("Edit this position");
    visitor.select("Board size", "9×9").sees("Stones that did not fit: 2.").seesStones(6);
    visitor
        .press("Undo")
        .seesStones(8)
        .press("Undo")
        .sees("Five in a row at move 9.")
        .seesStones(8);
    assertThat(box).hasValue(Match.SHORT_WIN);
  }

  @Test
  void mendingALaterBoardStaysOnIt() {
    Visitor visitor =
        stranger()
            .open("/check")
            .paste(EMPTY_BOARD + "\n" + EMPTY_BOARD + "\n1 1 3 1 1\n" + "0 0 0 0 0\n".repeat(4));

    visitor.find(".entries").selectOption("3");
    visitor.press("Show in the text").keys("1");

    visitor.sees("Winning line from a5 to e5.");
    assertThat(visitor.find(".entries")).hasValue("3");
  }

  @Test
  void everyOneOfSeveralFilesIsRead() {
    expectInConsole("status of 4");
    Visitor visitor = stranger().open("/check");

    visitor.upload(
        file("one.txt", "h8 h9"), file("two.txt", "no game"), file("three.txt", Match.SHORT_WIN));
    visitor.sees("3 in 3 files").find(".entries").selectOption("3");

    assertThat(visitor.find(".entries option").nth(1)).hasText("2. two.txt: Cannot be read");
    assertThat(ReviewIT.shared(visitor.seesStones(9), "Text", ".txt")).content().contains("l8");
  }

  @Test
  void aCodeReplacesAPlayerOnlyAfterAQuestionEvenAfterAMistypedOne() {
    expectInConsole("status of 400");
    String code =
        Api.local().person("Traveller").post("/players/me/transfer", "").extract().path("code");
    Visitor visitor = browserOf(Api.local().person("Resident")).open("/").sees("Resident");

    visitor.page().evaluate("location.hash = 'transfer=WRONG'");
    visitor.press("Use code").press("Switch player").sees("This code is wrong");
    assertThat(visitor.page()).hasURL(site() + "/");
    visitor.sees("signs this browser out of “Resident”").enter("Code from another device", code);
    assertThat(visitor.button("Cancel")).isFocused();
    assertThat(visitor.find(".my-name")).hasText("Resident");

    visitor.press("Switch player").sees("You now play as Traveller.");
    assertThat(visitor.field("Your name")).hasValue("Traveller");
  }

  @Test
  void aPlayerWhomTheServerHasForgottenIsToldUntilTheyHaveReadIt() {
    expectInConsole("status of 401");
    Visitor visitor = browserOf(new Person(Api.local(), "gone", "no-such-token")).open("/");

    visitor.sees("no longer knows your player").press("Play a friend").sees("Invite a friend");

    visitor.sees("no longer knows your player").press("Close").seesNo(".banner");
  }

  private static FilePayload file(String name, String text) {
    return new FilePayload(name, "text/plain", text.getBytes(UTF_8));
  }
}
