package dev.omok.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Many callers who send one request at once. Like phones on a poor link, they are slow to read what
 * follows the status, and those who still wait after a while hang up.
 */
public final class Stampede {
  private static final Executor THREADS = Executors.newCachedThreadPool();
  private static final int BUFFER_BYTES = 16 * 1024;

  /** After the first success: how long nobody reads, and then how long the rest are waited for. */
  private static final int LINGER_MS = 700;

  private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
  private final CountDownLatch served = new CountDownLatch(1);
  private final CountDownLatch reading = new CountDownLatch(1);
  private final CountDownLatch answered;
  private final CountDownLatch ended;

  private Stampede(int callers) {
    answered = new CountDownLatch(callers);
    ended = new CountDownLatch(callers);
  }

  /**
   * Gives how many got each status.
   *
   * @param patience how long they wait for the first of them to be served
   */
  public static Map<Integer, Long> run(
      Person caller, int callers, String request, byte[] body, Duration patience)
      throws IOException, InterruptedException {
    byte[] head =
        String.format(
                Locale.ROOT,
                "%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n",
                request,
                caller.token(),
                body.length)
            .getBytes(UTF_8);
    Stampede crowd = new Stampede(callers);
    List<Socket> sockets = new ArrayList<>();
    try {
      for (int i = 0; i < callers; i++) {
        Socket socket = new Socket();
        sockets.add(socket);
        socket.setReceiveBufferSize(BUFFER_BYTES);
        socket.setSendBufferSize(4 * BUFFER_BYTES);
        socket.connect(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), caller.api().port()));
      }
      sockets.forEach(socket -> THREADS.execute(() -> crowd.call(socket, head, body)));
      crowd.watch(patience);
    } finally {
      for (Socket socket : sockets) {
        socket.close();
      }
    }
    return crowd.statuses.stream().collect(groupingBy(status -> status, TreeMap::new, counting()));
  }

  private void watch(Duration patience) throws InterruptedException {
    boolean unused = served.await(patience.toMillis(), TimeUnit.MILLISECONDS);
    unused = answered.await(LINGER_MS, TimeUnit.MILLISECONDS);
    reading.countDown();
    unused = ended.await(LINGER_MS, TimeUnit.MILLISECONDS);
  }

  private void call(Socket socket, byte[] head, byte[] body) {
    try {
      askForStatus(socket, head, body);
      reading.await();
      socket.getInputStream().transferTo(OutputStream.nullOutputStream());
    } catch (IOException | InterruptedException hungUp) {
      // The server, or the stampede itself, has ended the call.
    } finally {
      ended.countDown();
    }
  }

  private void askForStatus(Socket socket, byte[] head, byte[] body) throws IOException {
    try {
      socket.getOutputStream().write(head);
      // Like curl, it stops sending once it has an answer.
      for (int sent = 0;
          sent < body.length && socket.getInputStream().available() == 0;
          sent += BUFFER_BYTES) {
        socket.getOutputStream().write(body, sent, Math.min(BUFFER_BYTES, body.length - sent));
      }
      String line = new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
      int status = line.isEmpty() ? 0 : Integer.parseInt(line.substring("HTTP/1.1 ".length()));
      statuses.add(status);
      if (status != 503) {
        served.countDown();
      }
    } finally {
      answered.countDown();
      if (answered.getCount() == 0) {
        served.countDown();
      }
    }
  }
}
