package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.FilePayload;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** No hidden state changes the checker's verdict. */
@QuarkusIntegrationTest
class CheckerReadingIT extends BrowserTest {
  private static final String FREESTYLE_OVERLINE =
      "(;SZ[15]RU[Freestyle];B[hf];W[ao];B[if];W[am];B[jf];W[ak];B[lf];W[ai];B[mf];W[ag];B[kf])";

  @Test
  void newInputIsReadAsItSaysWhateverTheLinkOrTheLastInputSaid() {
    Visitor visitor = stranger().open("/check?rule=renju&size=15&black=f8g8h9h10&white=a1a3a5");

    visitor
        .seesStones(7)
        .upload(new FilePayload("game.sgf", "text/plain", FREESTYLE_OVERLINE.getBytes(UTF_8)));
    visitor
        .sees("Black wins. Five")
        .sees("Rule: Freestyle, stated in the file. Size: 15×15, stated");
    assertThat(ReviewIT.shared(visitor, "SGF", ".sgf")).content().contains("RU[Freestyle]");
    visitor
        .select("Rule", "Renju")
        .sees("White wins. Move 11 is forbidden.")
        .sees("Renju, as picked");

    visitor.paste("h8 m12").select("Board size", "9×9").sees("Move 2 is illegal.");
    visitor.paste("h8 m13").sees("Undecided after move 2.");
    visitor.sees("Rule: Standard, assumed. Size: 15×15, assumed.");
  }

  @Test
  void aRuleThatIsPickedInAdvanceServesOnlyInputThatStatesNone() {
    Visitor visitor = stranger().open("/check").select("Rule", "Renju");
    visitor.paste("h8 h9").sees("Undecided").sees("Rule: Renju, as picked.");

    visitor
        .paste("")
        .select("Rule", "Renju")
        .paste(FREESTYLE_OVERLINE)
        .sees("Rule: Freestyle, stated");
  }

  @Test
  void theRuleListOverrulesAJsonBoardsOwnRule() {
    Visitor visitor =
        stranger().open("/check").paste("{\"rule\":\"standard\",\"board\":[[1,1,1,1,1,1]]}");

    visitor.sees("Rule: Standard, stated").select("Rule", "Freestyle").sees("Black wins");
    visitor.select("Rule", "As the file says").sees("No five on the board");
  }

  @Test
  void aGamesTextDownloadReadsBackWithItsRuleAndSize() throws IOException {
    Visitor visitor =
        stranger().open(Match.start("{'rule':'freestyle-caro','size':13}").play("h8 h9").path());
    String text = Files.readString(ReviewIT.shared(visitor, "Text", ".txt"));

    visitor.open("/check").paste(text).sees("Size: 13×13, stated");

    assertThat(visitor.page()).hasURL(Pattern.compile("rule=freestyle-caro&size=13"));
  }
}
