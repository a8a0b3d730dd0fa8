package dev.omok.server.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What reviews, studies and puzzles store. They share a class so as to share its servers. */
class StudyingIT extends OnBothDatabases {
  private static final String TREE = "(;SZ[15]RU[Renju];B[hh]C[첫 수](;W[hg]LB[ig:A])(;W[ig]))";

  /** A win in two, with an open three that either end completes. */
  private static final String MISSED = "h8 a1 i8 a15 j8 o1 o15 k8";

  @Test
  void aStudyIsSavedListedReadByAnyoneAndDownloaded() {
    Person owner = api.person("Owner");
    String id =
        owner
            .post("/studies?name=포월", TREE)
            .statusCode(201)
            .body("version", equalTo(1))
            .extract()
            .path("id");

    otherNode
        .request()
        .get("/api/v1/studies/" + id)
        .then()
        .body("name", equalTo("포월"), "tree.rule", equalTo("renju"))
        .body("tree.nodes.findAll { it.parent == 1 }.point.col", equalTo(List.of(8, 9)))
        .body(
            "tree.nodes[1].comment", equalTo("첫 수"), "tree.nodes[2].labels[0].text", equalTo("A"));
    owner.get("/studies").body("studies.id", equalTo(List.of(id)));
    byte[] library = owner.get("/studies/" + id + "/record?format=lib").extract().asByteArray();
    owner.request().body(library).post("/api/v1/studies").then().body("tree.nodes", hasSize(4));
    api.person("Other").send("PUT", "/studies/" + id + "?version=1", "h8").statusCode(403);
    owner.post("/studies", "(;B[hh])(;B[ii])").statusCode(400).body("code", equalTo("several"));
  }

  @Test
  void aStaleSaveIsRefusedButARepeatedOneIsNot() {
    Person owner = api.person("Owner");
    String id = owner.post("/studies?key=k", "h8").extract().path("id");
    owner.post("/studies?key=k", "h8").body("id", equalTo(id), "version", equalTo(1));
    String save = "/studies/" + id + "?version=1";

    owner.send("PUT", save, "h8 i9").body("version", equalTo(2));
    owner.on(otherNode).send("PUT", save, "h8 i9").statusCode(200).body("version", equalTo(2));
    owner
        .on(otherNode)
        .send("PUT", save, "h8 h9")
        .statusCode(409)
        .body("code", equalTo("stale-version"), "version", equalTo(2));
    owner.get("/studies/" + id + "?tree=sgf").body("tree", containsString("W[ig]"));
  }

  @Test
  void aReviewIsKeptForEveryNode() {
    String game = "{'size': 15, 'moves': 'h8 h9 i8 i9 j8 a1 k8 g8 l8', 'from': 6}";
    Person caller = api.person("Caller");
    String review =
        caller.post("/review", game).body("complete", equalTo(true)).extract().asString();
    // A write that follows the review's own shows that it has been stored.
    api.person("Later");
    assertThat(
            caller
                .on(otherNode)
                .post("/review", game.replace("}", ", 'timeMs': 1}"))
                .extract()
                .asString())
        .isEqualTo(review);
  }

  @Test
  void aPuzzleIsPlayedOutAcrossNodesAndCountsOnce() {
    Person solver = api.person("Solver");
    String puzzle = "/puzzles/" + solver.get("/puzzles/daily").extract().path("id");
    List<Object> line =
        api.request().body("{\"moves\": []}").post("/api/v1" + puzzle + "/solution").path("line");

    for (int plies = 1; plies < line.size(); plies += 2) {
      attempt(solver.on(plies % 4 == 1 ? otherNode : api), puzzle, line.subList(0, plies))
          .body("status", equalTo("continue"), "reply", equalTo(line.get(plies)));
    }
    int rating =
        attempt(solver, puzzle, line)
            .body("status", equalTo("solved"), "score.repeated", equalTo(false))
            .extract()
            .path("score.rating");
    attempt(solver, puzzle, line)
        .body("score.change", equalTo(rating - 800), "score.solved", equalTo(1))
        .body("score.repeated", equalTo(true));
    assertThat(rating).isGreaterThan(800);
    attempt(solver, puzzle, List.of(line.get(0), line.get(2), line.get(1)))
        .statusCode(400)
        .body("detail", containsString("not the reply"));
  }

  @Test
  void aHintLeavesTheRatingAloneAndTheSolutionCountsAsAFailure() {
    Person solver = api.person("Solver");
    String first =
        "/puzzles/"
            + solver
                .get("/puzzles/next?rule=renju")
                .body("rule", equalTo("renju"))
                .extract()
                .path("id");
    solver.post(first + "/hint", "{'moves': []}").statusCode(200);
    solver
        .post(first + "/solution", "{'moves': []}")
        .body("score.firstTry", equalTo("helped"), "score.rating", equalTo(800));

    String second = "/puzzles/" + solver.get("/puzzles/next").extract().path("id");
    solver.post(second + "/solution", "{'moves': []}").body("score.failed", equalTo(1));
    assertThat(solver.get("/puzzles/rating").extract().<Integer>path("rating")).isLessThan(800);
  }

  @Test
  void aMissedWinComesBackAsAPuzzleUntilItIsSolvedAndLeavesWithItsPlayer() {
    Person black = api.person("Black");
    Person white = api.person("White");
    String game = black.play(white, "{'size': 15}");
    List<String> moves = List.of(MISSED.split(" "));
    for (int i = 0; i < moves.size(); i++) {
      int row = 16 - Integer.parseInt(moves.get(i).substring(1));
      (i % 2 == 0 ? black : white)
          .act(game, Person.move(i + 1, row, moves.get(i).charAt(0) - 'a' + 1))
          .statusCode(200);
    }
    black.get("/puzzles/next").body("gameId", nullValue());
    black.act(game, "{'type':'resign'}");

    String puzzle =
        "/puzzles/" + black.get("/puzzles/next").body("gameId", equalTo(game)).extract().path("id");
    white.get(puzzle).body("gameId", nullValue());
    attempt(black, puzzle, white.post(puzzle + "/solution", "{'moves': []}").extract().path("line"))
        .body("status", equalTo("solved"), "score", nullValue());
    assertThat("/puzzles/" + black.get("/puzzles/next").extract().path("id")).isNotEqualTo(puzzle);

    String study = "/studies/" + black.post("/studies", TREE).extract().path("id");
    black
        .get("/players/me/export")
        .body("studies[0].sgf", containsString("첫 수"), "ownPuzzles[0].game", equalTo(game));
    black.send("DELETE", "/players/me", "").statusCode(204);
    white.get(study).statusCode(404);
    white.get(puzzle).statusCode(404);
  }

  private static ValidatableResponse attempt(Person solver, String puzzle, List<Object> moves) {
    return solver
        .request()
        .body(Map.of("moves", moves))
        .post("/api/v1" + puzzle + "/attempts")
        .then();
  }
}
