package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.omok.core.board.Point;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One person, with nobody else online. */
@QuarkusIntegrationTest
class NewcomerIT extends BrowserTest {
  private static final int SIZE = 15;

  @ParameterizedTest(name = "by touch: {0}")
  @ValueSource(booleans = {true, false})
  void aLessonAFirstWinAndAStreakAreFoundOnASecondDevice(boolean touch) {
    Visitor phone = LocalPlayer.withFixedLuck(stranger(phone())).open("/");
    Hands hands = new Hands(phone, touch);

    hands.follow("First lesson").sees("Place the fifth");
    hands.place("g5");
    hands.press("Next board").sees("Diagonals count too");
    hands.place("e5");
    hands.press("Next board").sees("Only five wins");
    hands.place("b3");
    hands.press("Finish the lesson").sees("Lesson complete");

    hands.use(phone.find(".top nav a[href='/']")).sees("Next lesson").sees("Day 1");
    hands.follow("First opponent");
    LocalPlayer.win(phone, (player, point) -> hands.place(point)).sees("You beat Chick!");
    hands.press("Next: Rabbit").seesStones(0).sees("Rabbit");

    phone.open("/");
    hands.follow("Puzzles");
    hands.follow("Streak").sees("until your first miss");
    for (int solved = 0; solved < 2; solved++) {
      hands.place(stored(phone, "sessionStorage['omok.streak']", "queue[0].solution").get(0));
      hands.press("Next puzzle").sees("Make five in a row");
    }
    hands.place(lonePoint(phone)).sees("Not that one").sees("your best streak");
    assertThat(phone.find(".streak-count b")).hasText("2");
    Axe.assertFindsNothing(phone.page());

    Visitor desk = onASecondDevice(phone).open("/").sees("Next lesson").sees("Rabbit");
    desk.open("/puzzles?history");
    assertThat(desk.find(".figures"))
        .containsText(Pattern.compile("in a row\\s*1.*streak\\s*2", Pattern.DOTALL));
  }

  @Test
  void theDailyPuzzleIsSolvedOnTheStartPageAndStaysSolved() {
    Api api = Api.local();
    String id = api.request().get("/api/v1/puzzles/daily").path("id");
    String solution =
        api.request().body("{\"moves\":[]}").post("/api/v1/puzzles/" + id + "/solution").asString();
    List<String> line = points(JsonPath.from(solution).getList("line"));
    Visitor visitor = stranger(phone()).open("/").awaitTurn().seesNo(".mine");
    visitor.seesWholly(".lead", ".next-steps");

    for (int ply = 0; ply < line.size(); ply += 2) {
      int stones = visitor.find(".lead .stone").count();
      new Hands(visitor, true).place(line.get(ply));
      assertThat(visitor.find(".lead .stone:not(.pending)").nth(stones)).isAttached();
    }

    visitor.sees("Solved!").sees("Day 1").page().reload();
    visitor.sees("Solved!").sees("More puzzles");
    Axe.assertFindsNothing(visitor.page());
  }

  @Test
  void aGameThatWaitsForMeTakesThePuzzlesPlace() {
    Match match = Match.start("{}").play("h8");
    Visitor visitor = browserOf(match.black()).open("/").sees("Daily puzzle");

    match.play("i9");

    assertThat(visitor.sees("Your move").find(".lead .stone")).hasCount(2);
    visitor.control(AriaRole.LINK, "Go to the game").click();
    visitor.seesStones(2);
  }

  @Test
  void aSearchThatFindsNobodyOffersTheComputerAndGoesOn() {
    Person player = Api.local().person("Alone");
    Visitor visitor = browserOf(player).open("/").allGameSettings();
    visitor.select("Board size", "12×12").press("Done").press("Quick match");

    visitor.press("Meanwhile, play the computer").sees("Computer, level 2");

    assertThat(visitor.button("My search")).isVisible();
    player.send("DELETE", "/quick-match", "");
  }

  @Test
  void withoutTheServerTheStartPageOffersWhatWorksAndAKeptPuzzleIsJudgedHere() throws IOException {
    Visitor visitor = stranger(behindNetwork(desktop())).open("/");
    String ready =
        "caches.open('copies').then((c) => c.keys()).then((k) => k.length > 0 && !!navigator.serviceWorker.controller && 'omok.kept-puzzles' in localStorage)";
    visitor.page().waitForCondition(() -> visitor.page().evaluate(ready).equals(true));
    network().cut();

    visitor.open("/").sees("These work without a connection").seesNo(".failure .question");
    Axe.assertFindsNothing(visitor.page());
    visitor.control(AriaRole.LINK, "Solve it").click();
    visitor.sees("an unrated puzzle").click(lonePoint(visitor)).sees("Not that one");
    visitor.press("Try again");
    visitor.click(
        stored(visitor, "localStorage['omok.kept-puzzles']", "puzzles[0].solution").get(0));
    visitor.sees("Solved!");

    network().mend();
    visitor.open("/").sees("Day 1").sees("Quick match");
  }

  private Visitor onASecondDevice(Visitor first) {
    String code =
        (String)
            first
                .page()
                .evaluate(
                    """
                    async () => {
                      await (await import('/js/shared/progress/progress.js')).sync();
                      const { requestAsMe } = await import('/js/shared/identity/identity.js');
                      return (await requestAsMe('POST', '/players/me/transfer')).code;
                    }""");
    return stranger().open("/#transfer=" + code).press("Use code").sees("You now play as");
  }

  /** A point on show that has no stone beside it, and so makes no five. */
  private static String lonePoint(Visitor visitor) {
    Locator places = visitor.find(".stage .stone");
    List<?> stones =
        (List<?>) places.evaluateAll("all => all.map((g) => g.getAttribute('transform'))");
    List<String> labels = visitor.find(".stage .coordinates text").allTextContents();
    for (String letter : labels.subList(0, labels.size() / 2)) {
      for (String number : labels.subList(labels.size() / 2, labels.size())) {
        int col = letter.charAt(0) - 'a' + 1;
        int row = SIZE + 1 - Integer.parseInt(number);
        if (IntStream.range(0, 9)
            .mapToObj(i -> "translate(" + (col + i % 3 - 1) + " " + (row + i / 3 - 1) + ")")
            .noneMatch(stones::contains)) {
          return letter + number;
        }
      }
    }
    throw new AssertionError("The board is crowded.");
  }

  private static List<String> stored(Visitor visitor, String item, String path) {
    return points(JsonPath.from((String) visitor.page().evaluate(item)).getList(path));
  }

  private static List<String> points(List<Map<String, Integer>> points) {
    return points.stream().map(at -> new Point(at.get("row"), at.get("col")).text(SIZE)).toList();
  }
}
