package dev.omok.server.platform.http;

import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import dev.omok.server.platform.refusal.Refused;
import java.io.OutputStream;

/** Collects an answer that is sent whole, and throws a 413 once it is too long for that. */
public final class WholeAnswer extends OutputStream {
  /** Twice the JSON of a study with the most nodes and the longest comments. */
  private static final int MAX_MIB = 24;

  private final ByteArrayBuilder bytes = new ByteArrayBuilder();

  @Override
  public void write(int oneByte) {
    checkRoom(1);
    bytes.write(oneByte);
  }

  @Override
  public void write(byte[] more, int offset, int length) {
    checkRoom(length);
    bytes.write(more, offset, length);
  }

  public byte[] bytes() {
    return bytes.toByteArray();
  }

  private void checkRoom(int length) {
    if (bytes.size() + length > MAX_MIB * RouteLimits.MIB) {
      throw Refused.tooLarge(
          "The answer would be larger than " + MAX_MIB + " MiB. Ask for it in another form.");
    }
  }
}
