package dev.omok.server.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.lessThan;
import static org.hamcrest.Matchers.notNullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PuzzlesTest {
  private Api api;
  private Person solver;

  @BeforeEach
  void meet() {
    api = Api.local();
    solver = api.person("Solver");
  }

  @Test
  void aNewcomerGetsWinsInOneAndThenInTwoUnderTheirRule() {
    List<Integer> plies = new ArrayList<>();
    for (int i = 0; i < 5; i++) {
      String id = id(solver.get("/puzzles/next?rule=caro").body("rule", equalTo("caro")));
      plies.add(solution(id).size());
      attempt(id, solution(id), false).body("status", equalTo("solved"));
    }

    assertThat(plies).containsExactly(1, 1, 3, 3, 3);
  }

  @Test
  void aThemeAndADifficultyChooseThePuzzle() {
    solver.get("/puzzles/next?theme=four-three").body("themes", contains("four-three"));
    solver.get("/puzzles/next?difficulty=hard").body("rating", greaterThan(1000));
    solver.get("/puzzles/next?theme=defence&difficulty=easy").body("rating", lessThan(700));
    solver
        .get("/puzzles/next?theme=forbidden-block&rule=standard")
        .statusCode(400)
        .body("code", equalTo("no-such-puzzle"));
  }

  @Test
  void aFailedDefenceWaitsInTheHistoryUntilARetrySolvesIt() {
    String id = id(solver.get("/puzzles/next?theme=defence").body("goal", equalTo("defend")));
    attempt(id, List.of(Map.of("row", 1, "col", 1)), false)
        .body("status", equalTo("failed"), "motif", notNullValue());
    attempt(id, solution(id), false).body("status", equalTo("solved"));
    solver.get("/puzzles/history?unsolved=true").body("tries.puzzle.id", contains(id));

    attempt(id, solution(id), true).body("score.firstTry", equalTo("failed"));

    solver.get("/puzzles/history?unsolved=true").body("tries", empty());
    solver.get("/puzzles/history").body("tries.mended", contains(true));
  }

  @Test
  void aPuzzleRisesWhenAKnownPlayerFailsItsFirstTryAndOnlyThen() {
    for (int i = 0; i < 12; i++) {
      String id = id(solver.get("/puzzles/next?theme=open-four"));
      attempt(id, i % 2 == 0 ? solution(id) : List.of(Map.of("row", 1, "col", 1)), false);
    }
    String puzzle = "/puzzles/" + id(solver.get("/puzzles/next?theme=four-three"));
    int before = solver.get(puzzle).extract().path("rating");

    solver.post(puzzle + "/solution", "{'moves':[]}");
    int after = solver.get(puzzle).body("rating", greaterThan(before)).extract().path("rating");

    solver.post(puzzle + "/solution", "{'moves':[]}");
    api.person("Stranger").post(puzzle + "/solution", "{'moves':[]}");
    solver.get(puzzle).body("rating", equalTo(after));
  }

  @Test
  void aSetRisesFromAWinInOneAndCarriesItsSolutions() {
    ValidatableResponse set =
        solver
            .get("/puzzles/set?rule=omok")
            .body("puzzles", hasSize(60), "puzzles.rule", everyItem(equalTo("omok")))
            .body("puzzles[0].solution", hasSize(1), "puzzles[59].rating", greaterThan(1500));

    assertThat(set.extract().<List<Integer>>path("puzzles.rating")).isSorted();
  }

  private static String id(ValidatableResponse puzzle) {
    return puzzle.extract().path("id");
  }

  /** Asked without a token, so that it counts for nobody. */
  private List<Object> solution(String id) {
    return api.request()
        .body("{\"moves\": []}")
        .post("/api/v1/puzzles/" + id + "/solution")
        .path("line");
  }

  private ValidatableResponse attempt(String id, List<Object> moves, boolean retry) {
    return solver
        .request()
        .body(Map.of("moves", moves, "retry", retry))
        .post("/api/v1/puzzles/" + id + "/attempts")
        .then();
  }
}
