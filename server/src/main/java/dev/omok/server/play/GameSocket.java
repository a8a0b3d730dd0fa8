package dev.omok.server.play;

import dev.omok.server.http.Wires;
import dev.omok.server.player.Players;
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
  private static final String KEY = Conversation.class.getName();

  private final Wires wires;
  private final Rooms rooms;
  private final Players players;
  private final Actions actions;

  GameSocket(Wires wires, Rooms rooms, Players players, Actions actions) {
    this.wires = wires;
    this.rooms = rooms;
    this.players = players;
    this.actions = actions;
  }

  @OnOpen
  public void open(Session session, @PathParam("id") String id) {
    wires
        .admit(session)
        .ifPresent(
            wire ->
                session
                    .getUserProperties()
                    .put(KEY, new Conversation(wire, rooms.visit(id), players, actions)));
  }

  @OnMessage
  public void message(Session session, String text) {
    if (session.getUserProperties().get(KEY) instanceof Conversation conversation) {
      conversation.hear(text);
    }
  }

  @OnError
  public void error(Session session, Throwable failure) {
    Wires.failed(session, failure);
  }
}
