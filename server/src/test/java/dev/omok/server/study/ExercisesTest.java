package dev.omok.server.study;

import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExercisesTest {
  private Person teacher;
  private Person pupil;
  private String study;

  @BeforeEach
  void setAnExercise() {
    teacher = Api.local().person("Han");
    pupil = Api.local().person("Min");
    study = "/studies/" + teacher.post("/studies", "h8 h9 i8").extract().path("id");
    set(teacher, "{'color':'black','ply':2}").statusCode(200);
  }

  @Test
  void aStudySaysThatItIsAnExerciseUntilThatIsEnded() {
    pupil.get(study).body("exercise.color", is("black"), "exercise.ply", is(2));
    teacher.send("PUT", study + "?version=1", "h8 h9 j8").body("exercise.ply", is(2));

    teacher.send("DELETE", study + "/exercise", "").statusCode(204);

    pupil.get(study).body("exercise", nullValue());
    finish(pupil, 0).statusCode(409).body("code", is("not-an-exercise"));
  }

  @Test
  void theOwnerAloneSeesEachPupilsFirstFinishUnderTheirPresentName() {
    finish(pupil, 3).statusCode(204);
    finish(pupil, 0).statusCode(204);
    finish(teacher, 0).statusCode(204);
    pupil.send("PATCH", "/players/me", "{'name':'Kim Min'}").statusCode(200);

    finishers(teacher)
        .body("finishers.player.name", contains("Kim Min"), "finishers.mistakes", contains(3));
    finishers(pupil).statusCode(403).body("code", is("not-yours"));
    set(pupil, "{'color':'white'}").statusCode(403).body("code", is("not-yours"));
  }

  @Test
  void settingTheSameExerciseAgainKeepsItsFinishersAndAnotherDoesNot() {
    finish(pupil, 0).statusCode(204);

    set(teacher, "{'color':'black','ply':2}").statusCode(200);
    finishers(teacher).body("finishers.mistakes", contains(0));

    set(teacher, "{'color':'white'}").body("ply", is(0));
    finishers(teacher).body("finishers", empty());
  }

  @Test
  void aBlockedPupilLeavesTheListAndCannotReturn() {
    finish(pupil, 0).statusCode(204);

    teacher.send("PUT", "/blocks/" + pupil.id(), "").statusCode(204);

    finish(pupil, 0).statusCode(403).body("code", is("blocked"));
    finishers(teacher).body("finishers", empty());
  }

  @Test
  void anErasedTeachersExerciseGoesWithItsFinishers() {
    finish(pupil, 1).statusCode(204);
    pupil.get("/players/me/export").body("finishedExercises.mistakes", contains(1));

    teacher.send("DELETE", "/players/me", "{}").statusCode(204);

    pupil.get("/players/me/export").body("finishedExercises", empty());
    finish(pupil, 0).statusCode(404);
  }

  @Test
  void badValuesAreRefusedByName() {
    set(teacher, "{'color':'red'}").statusCode(400).body("detail", containsString("color"));
    set(teacher, "{'color':'black','ply':-1}")
        .statusCode(400)
        .body("detail", containsString("ply"));
    finish(pupil, -1).statusCode(400).body("detail", containsString("mistakes"));
  }

  private ValidatableResponse set(Person caller, String json) {
    return caller.send("PUT", study + "/exercise", json);
  }

  private ValidatableResponse finish(Person caller, int mistakes) {
    return caller.post(study + "/exercise/finishers", "{'mistakes':" + mistakes + "}");
  }

  private ValidatableResponse finishers(Person caller) {
    return caller.get(study + "/exercise/finishers");
  }
}
