package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The page of a game with days for a move. */
@QuarkusIntegrationTest
class SlowPlayIT extends BrowserTest {
  private static final String SLOW = "{'rule':'renju','clock':{'daysPerMove':3}}";

  @Test
  void aMoveIsConfirmedAndLeadsToTheNextGameThatWaits() {
    Match match = Match.start(SLOW).play("h8 h9");
    Match later = Match.start("{'clock':{'daysPerMove':7}}", match.black(), match.white());
    Match sooner = Match.start("{'clock':{'daysPerMove':1}}", match.black(), match.white());
    Visitor black = browserOf(match.black(), phone()).open(match.path()).sees("2d 23h");

    black.tap("j10").sees("Is this your move?").tap("i9").seesWholly(".actions .primary", ".tabs");
    assertThat(match.stored().getList("moves")).hasSize(2);
    black.press("Play i9").seesStones(3);

    Locator next = black.control(AriaRole.LINK, "Next game (2)");
    assertThat(next).hasAttribute("href", sooner.path());
    sooner.play("h8");
    black.control(AriaRole.LINK, "Next game (1)").click();
    assertThat(black.page()).hasURL(later.path());
  }

  @Test
  void movesAreTriedWithoutTheEngineAndKeptAsAConditionalLine() {
    Match match = Match.start(SLOW).play("f8 a1 g8 a3 h9 a5 h10");
    Visitor black = browserOf(match.black());
    List<String> posted = new ArrayList<>();
    black
        .page()
        .onRequest(
            request -> posted.add(request.method() + " " + URI.create(request.url()).getPath()));
    black.open(match.path()).press("Try moves").play("a7");
    assertThat(black.find(".stage .cross")).hasCount(1);

    black.play("j10").press("Set reply").sees("Your reply is set.").press("Done").seesStones(7);
    black.press("Plan ahead (1)").sees("If a7, play j10.").sees("30 days left");
    Axe.assertFindsNothing(black.page());
    black.press("Take days off").sees("I am back").keys("Escape");
    assertThat(posted)
        .filteredOn(line -> line.startsWith("POST"))
        .containsOnly("POST /api/v1/check");

    Visitor white = browserOf(match.white(), phone()).open(match.path()).seesStones(7);
    white.sees("Black is taking days off until").seesWholly(".status p", ".slow-tools", ".usual");
    Axe.assertFindsNothing(white.page());
    white.tap("a7").press("Play a7").seesStones(9);
    black.seesStones(9);
    assertThat(black.button("Plan ahead")).hasText("Plan ahead");
  }

  @Test
  void aLiveGameFetchesNothingOfThis() {
    Match match = Match.start("{'clock':{'initialSeconds':600}}").play("h8");
    Visitor white = browserOf(match.white());
    List<String> fetched = new ArrayList<>();
    white.page().onRequest(request -> fetched.add(request.url()));

    white.open(match.path()).play("h9");

    assertThat(fetched)
        .isNotEmpty()
        .noneMatch(Pattern.compile("slow|days-off|notifications|push|notices\\.en").asPredicate());
  }
}
