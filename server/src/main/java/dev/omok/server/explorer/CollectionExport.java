package dev.omok.server.explorer;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.server.platform.http.Json;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** A player's collections in their export, each with all of its games as SGF. It blocks. */
record CollectionExport(CollectionStore store, List<GameCollection> collections)
    implements Json.Elements {
  @Override
  public void writeTo(JsonGenerator json) throws IOException {
    for (GameCollection collection : collections) {
      json.writeStartObject();
      json.writeStringField("id", collection.id());
      json.writeStringField("name", collection.name());
      json.writeBooleanField("shared", collection.shared());
      json.writeArrayFieldStart("games");
      for (Iterator<String> games =
              store.records(collection.id(), 0, collection.games()).iterator();
          games.hasNext(); ) {
        json.writeString(games.next());
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }
}
