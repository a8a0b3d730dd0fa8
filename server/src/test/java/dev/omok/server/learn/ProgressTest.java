package dev.omok.server.learn;

import static java.util.stream.Collectors.joining;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ProgressTest {
  private Person learner;

  @BeforeEach
  void meet() {
    learner = Api.local().person("Learner");
  }

  @Test
  void twoDevicesMergeAndNeitherTakesAnythingAway() {
    add("{'lessons':['five'],'bestStreak':7,'days':[%s,%s]}".formatted(run(1, 3), run(9, 9)));

    learner
        .onAnotherDevice()
        .send(
            "PATCH",
            "/progress",
            "{'lessons':['four','five'],'rungs':['pebble'],'bestStreak':2,'days':[%s,%s]}"
                .formatted(run(4, 6), run(2, 2)))
        .statusCode(200);

    learner
        .get("/progress")
        .body("lessons", contains("five", "four"))
        .body("rungs", contains("pebble"))
        .body("bestStreak", equalTo(7))
        .body("days*.first", contains("2020-03-01", "2020-03-09"))
        .body("days*.last", contains("2020-03-06", "2020-03-09"));
    learner.get("/players/me/export").body("progress.rungs", contains("pebble"));
  }

  @Test
  void daysThatHaveNotComeAreLeftOut() {
    add("{'days':[{'first':'2999-01-01','last':'2999-01-02'}]}").body("days", empty());
  }

  @Test
  void badProgressIsRefusedByItsFieldAndChangesNothing() {
    String tooMany =
        IntStream.rangeClosed(0, ProgressStore.MAX_IDS)
            .mapToObj(number -> "'lesson-" + number + "'")
            .collect(joining(",", "{'lessons':[", "]}"));
    Map.of(
            "{'lessons':['two words']}",
            "lessons",
            "{'rungs':['']}",
            "rungs",
            "{'bestStreak':-1}",
            "bestStreak",
            "{'days':[{'first':'2020-02-30','last':'2020-03-01'}]}",
            "days",
            "{'days':[{'first':'2020-02-03'}]}",
            "last",
            "{'days':[" + run(5, 4) + "]}",
            "days",
            tooMany,
            "at most 100")
        .forEach((body, cause) -> add(body).statusCode(400).body("detail", containsString(cause)));

    learner.get("/progress").body("lessons", empty());
  }

  private ValidatableResponse add(String json) {
    return learner.send("PATCH", "/progress", json);
  }

  private static String run(int first, int last) {
    return "{'first':'2020-03-0" + first + "','last':'2020-03-0" + last + "'}";
  }
}
