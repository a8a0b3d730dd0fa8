package dev.omok.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.cli.grade.Failure;
import dev.omok.cli.grade.Grade;
import dev.omok.json.CoreJson;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One program's grade as a line of JSON. */
final class GradeJson {
  private GradeJson() {}

  /**
   * @param file the program's file in a class, or null
   */
  static String line(@Nullable String file, Grade grade, FailedBoards boards) {
    return JsonLine.of(
        json -> {
          if (file != null) {
            json.writeStringField("file", file);
          }
          json.writeBooleanField("passed", grade instanceof Grade.Passed);
          json.writeNumberField("boards", grade.boards());
          json.writeFieldName("failure");
          if (grade instanceof Grade.Failed failed) {
            failure(json, failed.failure(), boards);
          } else if (grade instanceof Grade.NotStarted notStarted) {
            json.writeStartObject();
            json.writeStringField("kind", "not-started");
            json.writeStringField("description", notStarted.cause());
            json.writeEndObject();
          } else {
            json.writeNull();
          }
        });
  }

  private static void failure(JsonGenerator json, Failure failure, FailedBoards boards)
      throws IOException {
    json.writeStartObject();
    json.writeFieldName("board");
    CoreJson.board(json, failure.board());
    json.writeStringField("expected", failure.expected());
    json.writeStringField("actual", GradeText.start(failure.run().out()));
    json.writeStringField("kind", failure.kind().id());
    if (failure.kind() == Failure.Kind.CRASH) {
      json.writeNumberField("status", failure.run().status());
    }
    json.writeStringField("stderr", GradeText.start(failure.run().err()));
    json.writeStringField("description", boards.description(failure.board()));
    json.writeStringField("address", boards.address(failure.board()));
    json.writeEndObject();
  }
}
