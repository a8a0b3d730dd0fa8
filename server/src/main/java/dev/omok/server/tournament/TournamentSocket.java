package dev.omok.server.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.feed.FeedConnection;
import dev.omok.server.feed.Followers;
import dev.omok.server.platform.db.Database;
import dev.omok.server.platform.db.Page;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.socket.OpenSockets;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Hello;
import dev.omok.server.player.SocketLogins;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.websocket.OnError;
import jakarta.websocket.OnMessage;
import jakarta.websocket.OnOpen;
import jakarta.websocket.Session;
import jakarta.websocket.server.PathParam;
import jakarta.websocket.server.ServerEndpoint;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** A tournament, live. The socket can carry its player's feed too. */
@ServerEndpoint("/ws/tournaments/{id}")
@Singleton
public final class TournamentSocket {
  /** Results and moves that come closer together than this are told together. */
  private static final Duration READ_EVERY = Duration.ofMillis(500);

  private static final String SOCKET = LimitedSocket.class.getName();

  private static final int MAX_PAGE = 100;

  @RegisterForReflection
  record TurnTo(String type, int page) {
    TurnTo {
      if (page < 1 || page > MAX_PAGE) {
        throw Refused.wrong("page", "a whole number from 1 to " + MAX_PAGE);
      }
    }
  }

  private final OpenSockets sockets;
  private final SocketLogins logins;
  private final Followers followers;
  private final Database database;
  private final TournamentViews views;
  private final ServiceClock clock;
  private final Map<String, TournamentAudience> audiences = new ConcurrentHashMap<>();

  TournamentSocket(
      OpenSockets sockets,
      SocketLogins logins,
      Followers followers,
      Database database,
      TournamentViews views,
      ServiceClock clock) {
    this.sockets = sockets;
    this.logins = logins;
    this.followers = followers;
    this.database = database;
    this.views = views;
    this.clock = clock;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused =
        chores.every(
            READ_EVERY,
            () ->
                CompletableFuture.allOf(
                    audiences.values().stream()
                        .map(TournamentAudience::update)
                        .toArray(CompletableFuture[]::new)));
  }

  @OnOpen
  public void open(Session session, @PathParam("id") String id) {
    sockets
        .admit(session)
        .ifPresent(
            socket -> {
              session.getUserProperties().put(SOCKET, socket);
              new FeedConnection(
                      socket, logins, followers, Hello::wantsFeed, connection -> greet(id, socket))
                  .attachTo(session);
            });
  }

  @OnMessage
  public void message(Session session, String text, @PathParam("id") String id) {
    if (!(session.getUserProperties().get(SOCKET) instanceof LimitedSocket socket)) {
      return;
    }
    try {
      JsonNode message = Json.parse(text.getBytes(UTF_8));
      if (message.path("type").asText().equals("boards")) {
        turnTo(id, socket, new Page(Json.read(message, TurnTo.class).page()));
      } else {
        FeedConnection.hear(session, text);
      }
    } catch (Refused refused) {
      socket.sendError(refused);
    }
  }

  @OnError
  public void error(Session session, Throwable failure) {
    OpenSockets.failed(session, failure);
  }

  private void greet(String id, LimitedSocket socket) {
    socket.greeted();
    TournamentAudience known = audiences.get(id);
    boolean again = known != null && known.has(socket);
    TournamentAudience audience =
        audiences.compute(
            id,
            (key, open) -> {
              var joined = open == null ? new TournamentAudience(id, database, views, clock) : open;
              joined.greet(socket);
              return joined;
            });
    // A repeated hello waits for the next reading, so that it cannot hurry the readings.
    if (!again) {
      socket.onClose(
          () -> audiences.computeIfPresent(id, (key, open) -> open.remove(socket) ? open : null));
      Chores.detach(audience.update());
    }
  }

  private void turnTo(String id, LimitedSocket socket, Page page) {
    TournamentAudience audience = audiences.get(id);
    if (audience == null || !audience.has(socket)) {
      throw Refused.invalid("hello-first", "Send {\"type\":\"hello\"} first.");
    }
    audience.turnTo(socket, page);
  }
}
