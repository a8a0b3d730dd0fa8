package dev.omok.server.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.util.stream.Stream;

/** A POST over a bare socket, whose body a test sends as slowly as it likes. */
public final class SlowUpload implements AutoCloseable {
  private final Socket socket;
  private final BufferedReader answer;

  /** HTTP/1.0, so that the answer comes as it is and not in chunks. */
  public SlowUpload(Api api, String route, long length, String... headers) throws IOException {
    socket = new Socket(InetAddress.getLoopbackAddress(), api.port());
    socket.setSoTimeout(60_000);
    answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    send("POST /api/v1/%s HTTP/1.0\r\nHost: localhost\r\n".formatted(route));
    for (String header : headers) {
      send(header + "\r\n");
    }
    send("Content-Length: " + length + "\r\n\r\n");
  }

  public SlowUpload send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return this;
  }

  public int status() throws IOException {
    return Integer.parseInt(answer.readLine().split(" ", -1)[1]);
  }

  /** The answer's lines of JSON, as they arrive. */
  public Stream<String> lines() {
    return answer.lines().filter(line -> line.startsWith("{"));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
