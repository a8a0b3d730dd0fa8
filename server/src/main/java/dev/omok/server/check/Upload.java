package dev.omok.server.check;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.omok.core.format.Conversion;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import java.io.IOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A file sent as a request's body. Its answer may be many times its size, so it is read twice: once
 * to choose the status, and again while the answer streams out.
 */
final class Upload {
  /** More games of ordinary length than the largest body holds. */
  static final int MAX_ENTRIES = 50_000;

  /** About 5 MB of heap for each request, and six times the nodes of a large opening book. */
  private static final int MAX_TREE_NODES = 250_000;

  /** More moves than any record that is read. */
  static final int MAX_PLY = 10_000;

  private final Exchange exchange;
  private final Hints hints;

  Upload(Exchange exchange, Hints hints) {
    this.exchange = exchange;
    this.hints = hints;
  }

  /** A verdict, a replay or an error for each entry. */
  Json.Elements judgements() {
    return json -> {
      for (Iterator<Entry> entries = entries(); entries.hasNext(); ) {
        write(json, entries.next());
      }
    };
  }

  private static void write(JsonGenerator json, Entry entry) throws IOException {
    json.writeStartObject();
    if (entry instanceof Entry.Position position) {
      json.writeFieldName("board");
      CoreJson.board(json, position.board());
      json.writeStringField("rule", position.rule().id());
      CoreJson.provenanceFields(json, position.provenance());
      json.writeObjectFieldStart("verdict");
      CoreJson.verdictFields(json, position.judge());
      json.writeEndObject();
    } else {
      CoreJson.judgementFields(json, entry);
    }
    json.writeEndObject();
  }

  private Iterator<Entry> entries() {
    return Inputs.entries(exchange.bodyStream(), hints);
  }

  /**
   * The file in another format, with its variations if that has a place for them.
   *
   * @param ply the move after which to cut each game's main line, or null for whole games
   */
  Conversion conversion(Format format, @Nullable Integer pick, @Nullable Integer ply) {
    Hints kept =
        format.holdsTrees() && ply == null ? hints.withMaxTreeNodes(MAX_TREE_NODES) : hints;
    Iterator<Entry> entries = Inputs.entries(exchange.bodyStream(), kept);
    return new Conversion(
        ply == null ? entries : Inputs.map(entries, entry -> upTo(ply, entry)), format, pick);
  }

  private static Entry upTo(int ply, Entry entry) {
    return entry instanceof Entry.Game whole
        ? new Entry.Game(whole.game().upTo(ply), whole.line(), whole.provenance(), null)
        : entry;
  }

  /**
   * The first entry that can be read, or else the first error.
   *
   * @throws FormatException if the file has too many entries
   */
  Entry sample() {
    Iterator<Entry> entries = entries();
    Entry sample = entries.next();
    for (int count = 2; entries.hasNext(); count++) {
      Entry entry = entries.next();
      if (count > MAX_ENTRIES) {
        throw new FormatException(
            Code.OVER_LIMIT,
            "A file may hold up to "
                + MAX_ENTRIES
                + " games or boards; /api/v1/check/batch takes more.",
            entry.line(),
            1);
      }
      if (sample instanceof Entry.Unreadable && !(entry instanceof Entry.Unreadable)) {
        sample = entry;
      }
    }
    return sample;
  }
}
