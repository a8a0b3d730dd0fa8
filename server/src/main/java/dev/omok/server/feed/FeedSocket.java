package dev.omok.server.feed;

import dev.omok.server.platform.socket.OpenSockets;
import dev.omok.server.player.SocketLogins;
import jakarta.inject.Singleton;
import jakarta.websocket.OnError;
import jakarta.websocket.OnMessage;
import jakarta.websocket.OnOpen;
import jakarta.websocket.Session;
import jakarta.websocket.server.ServerEndpoint;

/** A player's feed as a WebSocket. */
@ServerEndpoint("/ws/me")
@Singleton
public final class FeedSocket {
  private final OpenSockets sockets;
  private final SocketLogins logins;
  private final Followers followers;

  FeedSocket(OpenSockets sockets, SocketLogins logins, Followers followers) {
    this.sockets = sockets;
    this.logins = logins;
    this.followers = followers;
  }

  @OnOpen
  public void open(Session session) {
    sockets
        .admit(session)
        .ifPresent(
            socket ->
                new FeedConnection(socket, logins, followers, hello -> true, connection -> {})
                    .attachTo(session));
  }

  @OnMessage
  public void message(Session session, String text) {
    FeedConnection.hear(session, text);
  }

  @OnError
  public void error(Session session, Throwable failure) {
    OpenSockets.failed(session, failure);
  }
}
