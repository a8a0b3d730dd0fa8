package dev.omok.load;

import static java.util.Objects.requireNonNull;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.ServerWebSocket;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The baseline: a server that passes each message to the sockets with the same path, and reads,
 * checks and stores nothing. It answers a hello so that the driver can treat it as the product.
 */
public final class Relay {
  private final Map<String, List<ServerWebSocket>> rooms = new HashMap<>();

  private Relay() {}

  public static void main(String[] args) {
    int port = Integer.parseInt(requireNonNull(System.getenv("OMOK_PORT")));
    Vertx.vertx()
        .createHttpServer(new HttpServerOptions().setAcceptBacklog(4096))
        .requestHandler(request -> request.response().end())
        .webSocketHandler(new Relay()::join)
        .listen(port, "127.0.0.1");
  }

  private void join(ServerWebSocket socket) {
    List<ServerWebSocket> room = rooms.computeIfAbsent(socket.path(), path -> new ArrayList<>());
    room.add(socket);
    socket.closeHandler(closed -> room.remove(socket));
    socket.textMessageHandler(
        text -> {
          if (text.startsWith("{\"type\":\"hello\"")) {
            socket.writeTextMessage("{\"type\":\"state\"}");
          } else {
            room.forEach(member -> member.writeTextMessage(text));
          }
        });
  }
}
