package dev.omok.server.check;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Quota;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The part of an answer that its client has yet to read, in a temporary file. */
final class Backlog implements AutoCloseable {

  private static final Logger LOG = Logger.getLogger(Backlog.class);

  private final Exchange exchange;
  private @Nullable FileChannel file;
  private long written;
  private long taken;

  Backlog(Exchange exchange) {
    this.exchange = exchange;
  }

  boolean isEmpty() {
    return taken == written;
  }

  /** False if there is no room for the bytes. */
  boolean add(byte[] bytes) {
    if (written + bytes.length > Quota.BACKLOGS.perAddress
        || !exchange.take(Quota.BACKLOGS, bytes.length)) {
      return false;
    }
    try {
      for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
        file().write(rest, written + rest.position());
      }
    } catch (IOException e) {
      LOG.warnf("A batch's answers cannot be kept in the temporary folder: %s", e.toString());
      return false;
    }
    written += bytes.length;
    return true;
  }

  /** Removes and gives the oldest bytes. */
  byte[] take(int most) throws IOException {
    byte[] bytes =
        Channels.newInputStream(file().position(taken))
            .readNBytes((int) Math.min(most, written - taken));
    taken += bytes.length;
    if (isEmpty()) {
      file().truncate(0);
      written = 0;
      taken = 0;
      exchange.giveBack(Quota.BACKLOGS);
    }
    return bytes;
  }

  private FileChannel file() throws IOException {
    if (file == null) {
      file =
          FileChannel.open(
              Files.createTempFile("omok-answer", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    return file;
  }

  @Override
  public void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }
}
