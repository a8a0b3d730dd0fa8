package dev.omok.server.play.api;

import dev.omok.server.feed.Followers;
import dev.omok.server.platform.socket.OpenSockets;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.player.SocketLogins;
import jakarta.inject.Singleton;
import jakarta.websocket.OnError;
import jakarta.websocket.OnMessage;
import jakarta.websocket.OnOpen;
import jakarta.websocket.Session;
import jakarta.websocket.server.PathParam;
import jakarta.websocket.server.ServerEndpoint;

/** The WebSocket of a game. */
@ServerEndpoint("/ws/games/{id}")
@Singleton
public final class GameSocket {
  private static final String KEY = GameConnection.class.getName();

  private final OpenSockets sockets;
  private final Rooms rooms;
  private final SocketLogins logins;
  private final Followers followers;
  private final Actions actions;

  GameSocket(
      OpenSockets sockets, Rooms rooms, SocketLogins logins, Followers followers, Actions actions) {
    this.followers = followers;
    this.sockets = sockets;
    this.rooms = rooms;
    this.logins = logins;
    this.actions = actions;
  }

  @OnOpen
  public void open(Session session, @PathParam("id") String id) {
    sockets
        .admit(session)
        .ifPresent(
            socket ->
                session
                    .getUserProperties()
                    .put(
                        KEY,
                        new GameConnection(
                            socket, rooms.visit(id), logins, followers.of(socket, id), actions)));
  }

  @OnMessage
  public void message(Session session, String text) {
    if (session.getUserProperties().get(KEY) instanceof GameConnection connection) {
      connection.hear(text);
    }
  }

  @OnError
  public void error(Session session, Throwable failure) {
    OpenSockets.failed(session, failure);
  }
}
