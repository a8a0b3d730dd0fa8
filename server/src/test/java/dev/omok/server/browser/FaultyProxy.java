package dev.omok.server.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A bad network between a browser and the server: it drops and delays frames, and cuts links. */
final class FaultyProxy implements AutoCloseable {
  /** A WebSocket frame. A control frame has no text worth reading. */
  @SuppressWarnings("ArrayRecordComponent") // Frames are never compared.
  record Frame(boolean toServer, String text, byte[] bytes) {
    boolean is(String type) {
      return text.contains("\"type\":\"" + type + "\"");
    }
  }

  private final int serverPort;
  private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
  private final ExecutorService pumps = Executors.newCachedThreadPool();
  private final ScheduledExecutorService wire = Executors.newSingleThreadScheduledExecutor();
  private final List<Socket> sockets = new CopyOnWriteArrayList<>();
  private final List<Frame> frames = new CopyOnWriteArrayList<>();

  private volatile Predicate<Frame> dropped = frame -> false;
  private volatile Duration delay = Duration.ZERO;
  private volatile boolean cut;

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

  /** Closes every connection, and each new one until {@link #mend}. */
  void cut() throws IOException {
    cut = true;
    for (Socket socket : sockets) {
      socket.close();
    }
  }

  void mend() {
    dropped = frame -> false;
    cut = false;
  }

  /** Counts the frames that have reached the proxy, whatever became of them. */
  long count(Predicate<Frame> which) {
    return frames.stream().filter(which).count();
  }

  @Override
  public void close() throws IOException {
    listener.close();
    cut();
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
    Socket server = new Socket(InetAddress.getLoopbackAddress(), serverPort);
    sockets.add(server);
    server.getOutputStream().write(request.getBytes(ISO_8859_1));
    if (request.startsWith("GET /ws/")) {
      browser.getOutputStream().write(readHead(server.getInputStream()).getBytes(ISO_8859_1));
      inBackground(() -> relayFrames(browser, server, true));
      relayFrames(server, browser, false);
    } else {
      inBackground(() -> relayBytes(browser, server));
      relayBytes(server, browser);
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
