package dev.omok.server.check;

import dev.omok.core.format.Entry;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.format.Hints;
import dev.omok.json.CoreJson;
import dev.omok.json.Inputs;
import dev.omok.server.http.Json;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.function.Supplier;

/**
 * Answers each line of a body as it arrives. Both streams block, so a client that reads slowly is
 * read slowly, and memory holds one line.
 */
final class Batch implements StreamingOutput {
  private final Iterator<Supplier<Entry>> entries;
  private final Entry first;
  private OutputStream out = OutputStream.nullOutputStream();

  /** Waits for the first line, so that an empty body can still be refused. */
  Batch(InputStream body, Hints hints) {
    entries = Inputs.readLines(flushingBeforeWaiting(body), hints);
    first = entries.next().get();
    if (first instanceof Entry.Unreadable bad
        && bad.error().code() == Code.EMPTY
        && !entries.hasNext()) {
      throw Requests.problem(bad.error());
    }
  }

  @Override
  public void write(OutputStream response) throws IOException {
    out = response;
    answer(first);
    while (entries.hasNext()) {
      answer(entries.next().get());
    }
  }

  private void answer(Entry entry) throws IOException {
    out.write(Json.object(json -> CoreJson.judgementFields(json, entry)));
    out.write('\n');
  }

  private InputStream flushingBeforeWaiting(InputStream body) {
    return new FilterInputStream(body) {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        out.flush();
        return super.read(into, offset, length);
      }
    };
  }
}
