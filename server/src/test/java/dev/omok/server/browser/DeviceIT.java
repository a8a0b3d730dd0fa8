package dev.omok.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.omok.server.browser.DeviceQuestions.about;
import static dev.omok.server.browser.DeviceQuestions.after;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.omok.core.engine.Position;
import dev.omok.core.engine.Rung;
import dev.omok.core.rules.Rule;
import dev.omok.web.Device;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Core's rules and engine in the browser. */
@QuarkusIntegrationTest
class DeviceIT extends BrowserTest {
  static final Pattern SEARCH = Pattern.compile("/api/v1/(analyse|solve)(/threats|/missed)?$");

  private static final String OPEN_GAME = "/analysis?rule=standard&size=15&moves=h8i9k6";

  @ParameterizedTest
  @ValueSource(strings = {"wasm", "js"})
  void eachBuildAnswersAsTheJvmDoes(String build) {
    List<String> questions = new ArrayList<>();
    Random random = new Random(1);
    for (Rule rule : Rule.values()) {
      for (String game : DeviceQuestions.GAMES) {
        Position position = after(rule, game);
        questions.add(about(position, "ask=move&level=5&seed=1&nodes=2000"));
        questions.add(about(position, "ask=move&rung=chick&seed=2"));
        questions.add(about(position, "ask=analyse&lines=3&nodes=2000"));
        questions.add(about(position, "ask=solve&nodes=1000"));
      }
      questions.add(about(after(rule, "h8 a1 i9 a3 j8 o1"), "ask=solve&nodes=5000"));
      questions.addAll(DeviceQuestions.ofRandomGame(rule, random));
      questions.addAll(DeviceQuestions.ofRandomGame(rule, random));
    }
    Visitor visitor = stranger().open("/privacy");
    List<String> onJvm = questions.stream().map(new Device()::answer).toList();

    List<?> inBrowser =
        (List<?>) visitor.page().evaluate(DeviceQuestions.ASK_A_WORKER, List.of(build, questions));

    List<?> expected =
        (List<?>)
            visitor
                .page()
                .evaluate("all => all.map((one) => JSON.stringify(JSON.parse(one)))", onJvm);
    for (int i = 0; i < questions.size(); i++) {
      assertThat(((Map<?, ?>) inBrowser.get(i)).get("json"))
          .as(questions.get(i))
          .isEqualTo(expected.get(i));
    }
    assertThat(String.join("", onJvm))
        .contains("\"winRate\"", "\"nodes\":200", "\"vct\"", "\"outcome\":\"five\"")
        .contains("\"outcome\":\"foul\"", "\"kind\":\"double-three\"", "\"kind\":\"overline\"");
  }

  @Test
  void analysisRunsOnTheDeviceRestsWhenHiddenAndLeadsToAGame() {
    Visitor visitor = stranger();
    List<String> searches = searchesOf(visitor);

    visitor.open(OPEN_GAME).sees("positions a second");
    assertThat(visitor.find(".engine .lines li")).hasCount(3);
    assertThat(visitor.control(AriaRole.IMG, "Chances: Black")).isVisible();
    setHidden(visitor, true);
    visitor.seesNo(".engine .spinner");
    setHidden(visitor, false);
    assertThat(visitor.find(".engine .spinner")).isVisible();

    visitor.control(AriaRole.LINK, "Play from here").click();
    visitor.sees("White to play").press("Start the game").seesStones(3).play("a1").seesStones(5);
    assertThat(searches).isEmpty();
  }

  @Test
  void withoutWebAssemblyTheServerAnalysesAndTheDevicePlays() {
    Visitor visitor = stranger();
    visitor.page().addInitScript("delete globalThis.WebAssembly");
    List<String> searches = searchesOf(visitor);

    visitor.open(OPEN_GAME);
    assertThat(visitor.find(".engine .lines li")).hasCount(3);
    assertThat(searches).isNotEmpty();

    visitor.open("/play?level=3").play("h8").seesStones(2);
    assertThat(visitor.page().workers()).isNotEmpty().allMatch(each -> each.url().endsWith("?js"));
  }

  @Test
  void aReviewIsMadeOnTheDeviceUnlessTheServerHasIt() {
    String moves = "h8 b2 i8 b4 j8 b6 k8 g8 l8";
    String address = "/review?rule=standard&size=15&moves=" + moves.replace(" ", "");
    Map<String, Object> game = Map.of("size", 15, "moves", moves);
    Map<String, Object> stored = Map.of("size", 15, "moves", moves, "search", false);

    stranger().open(address).sees("the game: White").page().close();
    assertThat(reviewProgress(stored)).isZero();

    while (reviewProgress(game) < 1) {
      assertThat(reviewProgress(stored)).isPositive();
    }
    // With its time stopped, the page waits for the server however busy the machine is.
    Visitor second = stranger().withOwnTime().stopTime();
    second.open(address).sees("the game: White").seesNo("progress");
    assertThat(second.page().workers()).as("the referee alone").hasSizeLessThan(2);
  }

  @Test
  void onlyTheEnginesWorkerMayEvaluateCode() {
    assertThat(RestAssured.get("/engine/worker.js").header("Content-Security-Policy"))
        .contains("default-src 'self'", "'unsafe-eval'");
    for (String path : List.of("/play", "/analysis", "/worker.js")) {
      assertThat(RestAssured.get(path).header("Content-Security-Policy")).doesNotContain("unsafe");
    }
  }

  @Test
  void theSiteHasTheEnginesLadder() {
    Object rungs =
        stranger()
            .open("/privacy")
            .page()
            .evaluate("import('/js/shared/engine/ladder.js').then(({RUNGS}) => RUNGS)");

    assertThat(rungs).isEqualTo(Stream.of(Rung.values()).map(Rung::id).toList());
  }

  private static double reviewProgress(Map<String, Object> request) {
    return RestAssured.given()
        .contentType("application/json")
        .body(request)
        .post("/api/v1/review")
        .jsonPath()
        .getDouble("progress");
  }

  private static List<String> searchesOf(Visitor visitor) {
    List<String> searches = new ArrayList<>();
    visitor
        .page()
        .onRequest(
            request -> {
              if (SEARCH.matcher(request.url()).find()) {
                searches.add(request.url());
              }
            });
    return searches;
  }

  private static void setHidden(Visitor visitor, boolean hidden) {
    visitor
        .page()
        .evaluate(
            """
            (value) => {
              Object.defineProperty(document, 'hidden', {value, configurable: true});
              document.dispatchEvent(new Event('visibilitychange'));
            }""",
            hidden);
  }
}
