package dev.omok.cli.bot;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** An Omok server, as one player calls it. */
public final class Server {
  private static final Duration ANSWER_WITHIN = Duration.ofSeconds(10);
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The server has said no, and would say so again. */
  public static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final String code;

    Refusal(String code, String detail) {
      super(detail);
      this.code = code;
    }

    String code() {
      return code;
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .connectTimeout(ANSWER_WITHIN)
          .build();
  private final String site;
  private final String token;

  public Server(URI site, String token) {
    this.site = site.toString().replaceFirst("/+$", "");
    this.token = token;
  }

  static ObjectNode message(String type) {
    return JSON.createObjectNode().put("type", type);
  }

  String site() {
    return site;
  }

  /**
   * @throws IOException if the same call may well succeed later
   */
  JsonNode get(String path) throws IOException, InterruptedException, Refusal {
    return send(request(path).GET());
  }

  JsonNode post(String path, @Nullable JsonNode body)
      throws IOException, InterruptedException, Refusal {
    return send(request(path).POST(BodyPublishers.ofString(body == null ? "" : body.toString())));
  }

  /** Opens a socket and says hello on it. */
  CompletableFuture<WebSocket> connect(String path, WebSocket.Listener listener) {
    return http.newWebSocketBuilder()
        .connectTimeout(ANSWER_WITHIN)
        .buildAsync(URI.create(site.replaceFirst("^http", "ws") + path), listener)
        .thenCompose(
            socket -> socket.sendText(message("hello").put("token", token).toString(), true));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(site + "/api/v1" + path))
        .timeout(ANSWER_WITHIN)
        .header("Authorization", "Bearer " + token)
        .header("Content-Type", "application/json");
  }

  private JsonNode send(HttpRequest.Builder request)
      throws IOException, InterruptedException, Refusal {
    HttpResponse<String> answer = http.send(request.build(), BodyHandlers.ofString());
    int status = answer.statusCode();
    String type = answer.headers().firstValue("Content-Type").orElse("");
    if (status >= 500 || !type.contains("json")) {
      throw new IOException("the answer was " + status + ", " + type);
    }
    JsonNode body = JSON.readTree(answer.body());
    if (body.path("code").asText().equals("rate-limited")) {
      throw new IOException(body.path("detail").asText());
    }
    if (status >= 300) {
      throw new Refusal(body.path("code").asText(), body.path("detail").asText());
    }
    return body;
  }
}
