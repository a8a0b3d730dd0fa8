package dev.omok.server.lobby;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.feed.FeedConnection;
import dev.omok.server.feed.Followers;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.socket.OpenSockets;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.Mailbox;
import dev.omok.server.player.Hello;
import dev.omok.server.player.SocketLogins;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.websocket.OnError;
import jakarta.websocket.OnMessage;
import jakarta.websocket.OnOpen;
import jakarta.websocket.Session;
import jakarta.websocket.server.ServerEndpoint;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The live lobby. While anyone is looking, the node reads the list once a second and passes on
 * changes, so the cost is the same for one visitor or thousands, on one node or several.
 */
@ServerEndpoint("/ws/lobby")
@Singleton
public final class LobbySocket {
  private static final Duration READ_EVERY = Duration.ofSeconds(1);

  /** Move counts change all the time, and are not worth a phone's bandwidth every second. */
  private static final int READS_PER_MOVE_COUNT = 10;

  private final OpenSockets sockets;
  private final SocketLogins logins;
  private final Followers followers;
  private final LobbyStore store;
  private final Set<FeedConnection> visitors = ConcurrentHashMap.newKeySet();
  private final Set<FeedConnection> newcomers = ConcurrentHashMap.newKeySet();

  /** Every list is read and sent in its turn, so a newer one is never followed by an older. */
  private final Mailbox inOrder = new Mailbox(Integer.MAX_VALUE);

  private Lobby sent = Lobby.EMPTY;
  private int reads;

  LobbySocket(OpenSockets sockets, SocketLogins logins, Followers followers, LobbyStore store) {
    this.sockets = sockets;
    this.logins = logins;
    this.followers = followers;
    this.store = store;
  }

  void start(@Observes StartupEvent event, Chores chores) {
    var unused =
        chores.every(
            READ_EVERY, () -> inOrder.submit(() -> update(++reads % READS_PER_MOVE_COUNT == 0)));
  }

  @OnOpen
  public void open(Session session) {
    sockets
        .admit(session)
        .ifPresent(
            socket ->
                new FeedConnection(socket, logins, followers, Hello::wantsFeed, this::greet)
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

  private void greet(FeedConnection visitor) {
    if (visitors.add(visitor)) {
      visitor.socket().onClose(() -> visitors.remove(visitor));
    }
    if (newcomers.add(visitor)) {
      inOrder.post(() -> newcomers.isEmpty() ? completedFuture(null) : update(false));
    }
  }

  private CompletableFuture<Void> update(boolean withMoveCounts) {
    if (visitors.isEmpty() && newcomers.isEmpty()) {
      return completedFuture(null);
    }
    List<FeedConnection> welcomed = List.copyOf(newcomers);
    welcomed.forEach(newcomers::remove);
    return store
        .lobby()
        .thenAccept(lobby -> send(lobby, withMoveCounts, welcomed))
        .whenComplete(
            (sent, failure) -> {
              if (failure != null) {
                newcomers.addAll(welcomed);
              }
            });
  }

  private void send(Lobby lobby, boolean withMoveCounts, List<FeedConnection> welcomed) {
    boolean changed =
        withMoveCounts ? !lobby.equals(sent) : !lobby.withoutCounts().equals(sent.withoutCounts());
    byte[] message = Json.message("lobby", lobby);
    for (FeedConnection visitor : changed ? visitors : welcomed) {
      Set<String> blocked = visitor.blocked();
      visitor
          .socket()
          .send(blocked.isEmpty() ? message : Json.message("lobby", lobby.without(blocked)));
    }

    if (changed) {
      sent = lobby;
    }
  }
}
