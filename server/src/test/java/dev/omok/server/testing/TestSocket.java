package dev.omok.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** A WebSocket client that keeps what it hears for a test to read. */
public final class TestSocket implements WebSocket.Listener, AutoCloseable {
  private static final HttpClient HTTP = HttpClient.newHttpClient();
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Only a failing test waits this long. */
  private static final int PATIENCE_SECONDS = 20;

  private final BlockingQueue<String> unread = new LinkedBlockingQueue<>();
  private final List<String> heard = new CopyOnWriteArrayList<>();
  private final StringBuilder partial = new StringBuilder();
  private final CompletableFuture<Integer> closed = new CompletableFuture<>();
  private WebSocket socket;
  private volatile boolean stalled;

  public static TestSocket open(URI address, String origin) {
    TestSocket client = new TestSocket();
    WebSocket.Builder builder = HTTP.newWebSocketBuilder();
    client.socket =
        (origin == null ? builder : builder.header("Origin", origin))
            .buildAsync(address, client)
            .join();
    return client;
  }

  public TestSocket send(String json) {
    socket.sendText(json.replace('\'', '"'), true).join();
    return this;
  }

  /** Stops reading from the network, and keeps the socket open. */
  public void stall() {
    stalled = true;
  }

  public WebSocket raw() {
    return socket;
  }

  /** The next message of this type, passing over others. */
  public JsonNode next(String type) {
    return next(message -> message.path("type").asText().equals(type));
  }

  public JsonNode next(String type, Predicate<JsonNode> wanted) {
    return next(message -> message.path("type").asText().equals(type) && wanted.test(message));
  }

  public JsonNode next(Predicate<JsonNode> wanted) {
    try {
      while (true) {
        String text = unread.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
        assertThat(text).as("the awaited message, after %s", heard).isNotNull();
        if (text.isEmpty()) {
          throw new UncheckedIOException(
              new IOException("Closed with " + closed.join() + " after " + heard));
        }
        JsonNode message = JSON.readTree(text);
        if (wanted.test(message)) {
          return message;
        }
      }
    } catch (InterruptedException | JsonProcessingException e) {
      throw new AssertionError(e);
    }
  }

  /** The code of the error that this message brings. */
  public String refusal(String json) {
    return send(json).next("error").path("code").asText();
  }

  /** All that the server has sent so far; a ping makes sure that none of it is still on its way. */
  public String everything() {
    send("{'type':'ping'}").next("pong");
    return String.join("\n", heard);
  }

  public int closeCode() {
    return closed.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
    partial.append(text);
    if (last) {
      heard.add(partial.toString());
      unread.add(partial.toString());
      partial.setLength(0);
    }
    if (!stalled) {
      from.request(1);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    closed.complete(code);
    unread.add("");
    return null;
  }

  @Override
  public void onError(WebSocket from, Throwable failure) {
    onClose(from, 1006, "");
  }

  @Override
  public void close() {
    socket.abort();
  }
}
