package dev.omok.server.study;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A player's studies in their export. It blocks, and holds one slice of one study at a time. */
final class StudyExport implements Json.Elements {
  /** Characters. Nearly every study is a single slice. */
  private static final int SLICE = 100_000;

  private final Database database;
  private final List<String> ids;

  StudyExport(Database database, List<String> ids) {
    this.database = database;
    this.ids = ids;
  }

  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    for (String id : ids) {
      Optional<Study> found = database.scan(sql -> StudyStore.heading(sql, id)).join();
      if (found.isPresent()) {
        write(json, found.get());
      }
    }
  }

  private void write(JsonGenerator json, Study study) throws IOException {
    json.writeStartObject();
    json.writeStringField("id", study.id());
    json.writeNumberField("version", study.version());
    json.writeStringField("name", study.name());
    json.writeObjectField("owner", study.owner());
    json.writeObjectField("updatedAt", study.updatedAt());
    json.writeObjectField("exercise", study.exercise());
    json.writeFieldName("sgf");
    json.writeRawValue("\"");
    String slice;
    int from = 1;
    do {
      slice = slice(study, from);
      json.writeRaw(new String(JsonStringEncoder.getInstance().quoteAsString(slice)));
      from += SLICE;
    } while (slice.length() >= SLICE);
    json.writeRaw('"');
    json.writeEndObject();
  }

  /** Slices of two versions must not be joined, so a save in between breaks the export off. */
  private String slice(Study study, int from) {
    String query = "select substr(sgf, ?, ?) from studies where id = ? and version = ?";
    return database
        .scan(sql -> sql.texts(query, from, SLICE, study.id(), study.version()))
        .join()
        .stream()
        .findFirst()
        .orElseThrow(() -> Refused.conflict("conflict", "A study has just changed. Ask again."));
  }
}
