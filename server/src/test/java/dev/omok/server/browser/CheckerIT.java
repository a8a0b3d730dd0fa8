package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@QuarkusIntegrationTest
class CheckerIT extends BrowserTest {
  private static final String FIVE_ACROSS_AN_OVERLINE =
      """
      0 0 1 0 0 0
      0 0 1 0 0 0
      1 1 1 1 1 0
      0 0 1 0 0 0
      0 0 1 0 0 2
      0 0 1 0 0 2
      """;

  @Test
  void aFileBecomesADrawnVerdictAndTheJudgesAnswer() {
    Visitor visitor = upload("board.txt", FIVE_ACROSS_AN_OVERLINE.getBytes(UTF_8));

    visitor.sees("Black wins").sees("Six or more from c6 to c1").seesStones(12);
    assertThat(visitor.find(".win")).hasCount(1);
    assertThat(visitor.find(".dud")).hasCount(1);
    visitor.find(".snippet button").first().click();
    assertThat(visitor.sees("Copied").clipboard()).isEqualTo("1\n3 1");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theCurlCommandGivesTheSameAnswer() throws IOException {
    Visitor visitor = paste(FIVE_ACROSS_AN_OVERLINE).select("Rule", "Freestyle");
    assertThat(visitor.find(".answer")).hasText("1 1 3");

    Process shell = new ProcessBuilder("sh", "-c", visitor.find(".curl").textContent()).start();

    assertThat(shell.getInputStream()).hasContent("1\n1 3");
  }

  @Test
  void aDroppedFileIsRead() {
    Visitor visitor = stranger().open("/check").sees("No five on the board");

    visitor
        .page()
        .evaluate(
            """
            text => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], 'dropped.txt'));
              document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
            }""",
            Match.SHORT_WIN);

    visitor.sees("dropped.txt").sees("Black wins. Five in a row at move 9.");
  }

  @Test
  void aReadingErrorPointsAtItsLineAndColumn() {
    expectInConsole("status of 4");
    Visitor visitor = paste(FIVE_ACROSS_AN_OVERLINE.replace("1 1 1 1 1 0", "1 1 1 3 1 0"));

    visitor.sees("Line 3, column 7").sees("No verdict").press("Show in the text").keys("1");

    visitor.sees("Black wins");
    assertThat(visitor.find(".problem")).hasCount(0);
  }

  @Test
  void aFileOfManyGamesInAKoreanEncodingIsListedAndReviewed() {
    String games =
        "(;CA[EUC-KR]SZ[15]PB[첫째]PW[둘째];B[hh];W[ii])"
            + "(;CA[EUC-KR]SZ[9]PB[셋째]PW[넷째];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ii];W[be])";
    Visitor visitor = upload("games.sgf", games.getBytes(Charset.forName("EUC-KR"))).seesStones(2);

    visitor.find(".entries").selectOption("2. 셋째 – 넷째: White wins. Five in a row at move 10.");

    visitor.seesStones(10).sees("Winning line from b9 to b5.");
    assertThat(ReviewIT.shared(visitor, "SGF", ".sgf"))
        .content(UTF_8)
        .contains("셋째")
        .doesNotContain("첫째");
    visitor.press("Previous move").sees("No five on the board");
    assertThat(visitor.page()).hasURL(Pattern.compile("size=9&moves=a9b9.*&ply=9$"));
    stranger().open(visitor.page().url()).sees("Five in a row at move 10.").seesStones(9);
  }

  @Test
  void stonesPlacedByHandShowForbiddenPointsAndTravelInTheAddress() {
    Visitor visitor =
        stranger().open("/check").select("Rule", "Renju").select("Board size", "15×15");

    visitor.choose("Black").play("f8").play("g8").play("h9").play("h10");
    visitor.sees("h8 is forbidden for Black: double three.");
    visitor.click("f8").seesStones(3).press("Undo");

    assertThat(visitor.page()).hasURL(site() + "/check?rule=renju&size=15&black=f8g8h9h10");
    assertThat(stranger().open(visitor.page().url()).seesStones(4).find(".cross")).hasCount(1);
  }

  @Test
  void theSolverShowsItsLineAsNumberedStones() {
    Visitor visitor = stranger().open("/check?size=15&black=h8i8j8&white=a1");

    visitor.press("Find a win for White").sees("No forced win was found for White.");
    visitor.press("Find a win for Black").sees("Black wins by fours alone");

    assertThat(visitor.find(".stage .label")).hasText(new String[] {"1", "2", "3"});
  }

  @Test
  void aDamagedLinkSaysSoAndShowsWhatItCan() {
    stranger().open("/check?size=9&black=a1z99b2").sees("could not be read").seesStones(2);
  }

  @Test
  void theRecordedResultStandsBesideTheReplayedOne() {
    Visitor visitor = paste("(;SZ[15]RE[B+R]EV[Spring Open]RO[3];B[hh];W[ii];B[hi])");

    visitor.sees("Undecided after move 3.").sees("The record says: Black wins by resignation.");
    visitor.sees("Spring Open · Round 3");
  }

  @Test
  void aWarningOffersTheOtherReading() {
    Visitor visitor =
        paste("O O O O O\n. . . . .\nX X X X .\n. . . . .\n. . . . .").sees("White wins");
    assertThat(visitor.press("Read O as Black").find(".verdict h2")).hasText("Black wins");

    visitor.paste("g8 a1 h8 a3 j8 a5 k8 a7 l8").sees("Undecided after move 9.");
    visitor.press("Read without column I").sees("Five in a row at move 9.");
  }

  @Test
  void aFileIsReadAndShownInTheEncodingThatIsPicked() {
    Visitor visitor =
        upload("game.sgf", "(;SZ[15]PB[Иван];B[hh])".getBytes(Charset.forName("windows-1251")));

    visitor.seesStones(1).select("The file’s encoding", "Cyrillic (Windows-1251)");

    assertThat(visitor.find(".replay .findings")).containsText("Иван");
    assertThat(visitor.field("Paste a board")).hasValue(Pattern.compile("Иван"));
  }

  @Test
  void aGameIsDownloadedAsARenLibFileThatOpensAgain() {
    Visitor visitor = paste(Match.SHORT_WIN).seesStones(9);

    visitor.find("[type=file]").setInputFiles(ReviewIT.shared(visitor, "RenLib", ".lib"));

    assertThat(visitor.field("Paste a board")).isEmpty();
    visitor.sees("Five in a row at move 9.");
  }

  private Visitor paste(String text) {
    return stranger().open("/check").paste(text);
  }

  private Visitor upload(String name, byte[] bytes) {
    return stranger().open("/check").upload(new FilePayload(name, "text/plain", bytes));
  }
}
