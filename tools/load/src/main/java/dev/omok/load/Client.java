package dev.omok.load;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.WebSocket;
import io.vertx.core.http.WebSocketClient;
import io.vertx.core.http.WebSocketClientOptions;
import io.vertx.core.http.WebSocketConnectOptions;
import io.vertx.core.json.JsonObject;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Requests and sockets to a child server, on one event loop. */
final class Client implements AutoCloseable {
  private static final String HOST = "127.0.0.1";
  private static final int REQUESTS_AT_ONCE = 50;
  private static final int MAX_SOCKETS = 50_000;
  private static final int PATIENCE_SECONDS = 60;

  private final Vertx vertx = Vertx.vertx();
  private final Context loop = vertx.getOrCreateContext();
  private final HttpClient http =
      vertx.createHttpClient(new PoolOptions().setHttp1MaxSize(REQUESTS_AT_ONCE));
  private final WebSocketClient sockets =
      vertx.createWebSocketClient(new WebSocketClientOptions().setMaxConnections(MAX_SOCKETS));
  private final int port;

  Client(Child server) {
    port = server.port();
  }

  Vertx vertx() {
    return vertx;
  }

  Future<WebSocket> connect(String path) {
    return connect(path, "");
  }

  /** From the address of the player with this token, to a server that believes the driver. */
  Future<WebSocket> connect(String path, String token) {
    return sockets.connect(
        new WebSocketConnectOptions()
            .setHost(HOST)
            .setPort(port)
            .setURI(path)
            .addHeader("X-Forwarded-For", Members.addressOf(token)));
  }

  Future<JsonObject> get(String path) {
    return send(HttpMethod.GET, path, "", "");
  }

  Future<JsonObject> post(String path, String token, String body) {
    return send(HttpMethod.POST, path, token, body);
  }

  /** Starts work on the event loop, and has the caller's thread wait for it. */
  <T> T await(Supplier<Future<T>> work) {
    CompletableFuture<T> done = new CompletableFuture<>();
    loop.runOnContext(start -> work.get().onComplete(done::complete, done::completeExceptionally));
    return done.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  private Future<JsonObject> send(HttpMethod method, String path, String token, String body) {
    return http.request(method, port, HOST, "/api/v1" + path)
        .compose(
            request -> {
              if (!token.isEmpty()) {
                request.putHeader("Authorization", "Bearer " + token);
                request.putHeader("X-Forwarded-For", Members.addressOf(token));
              }
              return request.send(body).compose(Client::json);
            });
  }

  private static Future<JsonObject> json(HttpClientResponse response) {
    return response
        .body()
        .compose(
            body ->
                response.statusCode() < 300
                    ? Future.succeededFuture(body.toJsonObject())
                    : Future.failedFuture(body.toString()));
  }

  @Override
  public void close() {
    vertx.close().toCompletionStage().toCompletableFuture().join();
  }
}
