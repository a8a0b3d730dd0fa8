package dev.omok.server.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bad network between a browser and the server: it drops and delays frames, holds up and refuses
 * requests, and cuts links.
 */
final class FaultyProxy implements AutoCloseable {
  /** A WebSocket frame. A control frame has no text worth reading. */
  @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
  record Frame(boolean toServer, String text, byte[] bytes) {
    boolean is(String type) {
      return text.contains("\"type\":\"" + type + "\"");
    }
  }

  private static final Pattern CONTENT_LENGTH = Pattern.compile("(?i)\r\ncontent-length: (\\d+)");
  private static final String BAD_GATEWAY =
      "HTTP/1.1 502 Bad Gateway\r\nContent-Length: 11\r\n\r\nBad Gateway";

  private volatile int serverPort;
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService pumps = Executors.newCachedThreadPool();
  private final ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<Frame> frames = new CopyOnWriteArrayList<>();

  private final List<String> requests = new CopyOnWriteArrayList<>();

  private volatile Predicate<String> held = request -> false;
  private volatile Predicate<String> refused = request -> false;
  private volatile CompletableFuture<Void> mended = new CompletableFuture<>();
  private volatile Predicate<Frame> dropped = frame -> false;
  private volatile Duration delay = Duration.ZERO;
  private volatile boolean cut;
  private volatile Predicate<String> unanswered = request -> false;

  FaultyProxy(int serverPort) throws IOException {
    this.serverPort = serverPort;
    inBackground(this::accept);
  }

  String address() {
    return "http://127.0.0.1:" + listener.getLocalPort();
  }

  void drop(Predicate<Frame> which) {
    dropped = which;
  }

  void delay(Duration each) {
    delay = each;
  }

  /** Keeps back each request for a path that starts like this, until {@link #mend}. */
  void hold(String path) {
    held = isFor(path);
  }

  /** Answers each request for a path that starts like this with a 502, until {@link #mend}. */
  void refuse(String path) {
    refused = isFor(path);
  }

  /**
   * Lets each request for such a path reach the server and loses its answer, until {@link #mend}.
   */
  void loseAnswers(String path) {
    unanswered = isFor(path);
  }

  /** Leads new connections to a server that has come back on another port. */
  void leadTo(int port) {
    serverPort = port;
  }

  /** Closes every connection, and each new one until {@link #mend}. */
  void cut() throws IOException {
    cut = true;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  void mend() {
    dropped = frame -> false;
    held = refused = unanswered = request -> false;
    cut = false;
    mended.complete(null);
    mended = new CompletableFuture<>();
  }

  long requestsFor(String path) {
    return requests.stream().filter(isFor(path)).count();
  }

  private static Predicate<String> isFor(String path) {
    return request -> request.startsWith(path, request.indexOf(' ') + 1);
  }

  /** Counts the frames that have reached the proxy, whatever became of them. */
  long count(Predicate<Frame> which) {
    return frames.stream().filter(which).count();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
    mended.complete(null);
    pumps.shutdownNow();
    wire.shutdownNow();
  }

  private void accept() throws IOException {
    while (true) {
      Socket browser = listener.accept();
      sockets.add(browser);
      if (cut) {
        browser.close();
      } else {
        inBackground(() -> connect(browser));
      }
    }
  }

  /** A browser opens a connection of its own for each WebSocket, so the first request tells. */
  private void connect(Socket browser) throws IOException {
    String request = readHead(browser.getInputStream());
    Socket server = new Socket();
    sockets.add(server);
    try (browser) {
      server.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), serverPort));
      if (request.startsWith("GET /ws/")) {
        server.getOutputStream().write(request.getBytes(ISO_8859_1));
        browser.getOutputStream().write(readHead(server.getInputStream()).getBytes(ISO_8859_1));
        inBackground(() -> relayFrames(browser, server, true));
        relayFrames(server, browser, false);
      } else {
        inBackground(() -> relayRequests(request, browser, server));
        relayBytes(server, browser);
      }
    }
  }

  /** The site gives the length of every body that it sends. */
  private void relayRequests(String first, Socket browser, Socket server) throws IOException {
    try (server) {
      server.setTcpNoDelay(true);
      for (String head = first; ; head = readHead(browser.getInputStream())) {
        Matcher length = CONTENT_LENGTH.matcher(head);
        byte[] body =
            browser
                .getInputStream()
                .readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0);
        CompletableFuture<Void> release = mended;
        boolean holding = held.test(head);
        requests.add(head);
        if (holding) {
          release.join();
        }
        if (refused.test(head)) {
          browser.getOutputStream().write(BAD_GATEWAY.getBytes(ISO_8859_1));
        } else if (unanswered.test(head)) {
          try (Socket aside = new Socket(InetAddress.getLoopbackAddress(), serverPort)) {
            aside.getOutputStream().write(head.getBytes(ISO_8859_1));
            aside.getOutputStream().write(body);
            readHead(aside.getInputStream());
          }
          browser.getOutputStream().write(BAD_GATEWAY.getBytes(ISO_8859_1));
        } else {
          server.getOutputStream().write(head.getBytes(ISO_8859_1));
          server.getOutputStream().write(body);
        }
      }
    }
  }

  private static void relayBytes(Socket from, Socket to) throws IOException {
    try (to) {
      to.setTcpNoDelay(true);
      from.getInputStream().transferTo(to.getOutputStream());
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A frame for a closed socket is simply lost.
  private void relayFrames(Socket from, Socket to, boolean toServer) throws IOException {
    try (to) {
      DataInputStream in = new DataInputStream(from.getInputStream());
      while (true) {
        Frame frame = readFrame(in, toServer);
        boolean lost = dropped.test(frame);
        frames.add(frame);
        if (!lost) {
          Runnable deliver = untilClosed(() -> to.getOutputStream().write(frame.bytes()));
          wire.schedule(deliver, delay.toMillis(), TimeUnit.MILLISECONDS);
        }
      }
    }
  }

  /** RFC 6455, section 5.2. Frames to the server are masked, and none here exceeds 64 KiB. */
  private static Frame readFrame(DataInputStream in, boolean toServer) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int length = read(in, 2, bytes)[1] & 0x7f;
    if (length == 126) {
      byte[] longer = read(in, 2, bytes);
      length = (longer[0] & 0xff) << 8 | (longer[1] & 0xff);
    }
    byte[] mask = toServer ? read(in, 4, bytes) : new byte[4];
    byte[] payload = read(in, length, bytes);
    for (int i = 0; i < length; i++) {
      payload[i] ^= mask[i % 4];
    }
    return new Frame(toServer, new String(payload, UTF_8), bytes.toByteArray());
  }

  private static byte[] read(DataInputStream in, int count, ByteArrayOutputStream copy)
      throws IOException {
    byte[] part = new byte[count];
    in.readFully(part);
    copy.write(part);
    return part;
  }

  private static String readHead(InputStream in) throws IOException {
    DataInputStream bytes = new DataInputStream(in);
    StringBuilder head = new StringBuilder();
    while (head.indexOf("\r\n\r\n", head.length() - 4) < 0) {
      head.append((char) bytes.readUnsignedByte());
    }
    return head.toString();
  }

  private interface SocketWork {
    void run() throws IOException;
  }

  private void inBackground(SocketWork work) {
    pumps.execute(untilClosed(work));
  }

  private static Runnable untilClosed(SocketWork work) {
    return () -> {
      try {
        work.run();
      } catch (IOException closed) {
        // Every connection here ends by being closed.
      }
    };
  }
}
