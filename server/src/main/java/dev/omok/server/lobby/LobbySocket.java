package dev.omok.server.lobby;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.http.Fields;
import dev.omok.server.http.Json;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Wire;
import dev.omok.server.http.Wires;
import dev.omok.server.store.Summaries;
import dev.omok.server.store.Threads;
import io.quarkus.runtime.ShutdownEvent;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/**
 * The live lobby. While anyone is looking, the node reads the list once a second and passes on
 * changes, so the cost is the same for one visitor or thousands, on one node or several.
 */
@ServerEndpoint("/ws/lobby")
@Singleton
public final class LobbySocket {
  private static final String KEY = Wire.class.getName();
  private static final Duration READ_EVERY = Duration.ofSeconds(1);

  /** Move counts change all the time, and are not worth a phone's bandwidth every second. */
  private static final int READS_PER_MOVE_COUNT = 10;

  private final Wires wires;
  private final Summaries summaries;
  private final Set<Wire> visitors = ConcurrentHashMap.newKeySet();
  private final Set<Wire> newcomers = ConcurrentHashMap.newKeySet();
  private @Nullable ExecutorService timer;
  private Lobby sent = new Lobby(List.of(), List.of());
  private int reads;

  LobbySocket(Wires wires, Summaries summaries) {
    this.wires = wires;
    this.summaries = summaries;
  }

  void start(@Observes StartupEvent event) {
    timer =
        Threads.repeat("omok-lobby", READ_EVERY, () -> update(++reads % READS_PER_MOVE_COUNT == 0));
  }

  void stop(@Observes ShutdownEvent event) {
    if (timer != null) {
      timer.shutdownNow();
    }
  }

  @OnOpen
  public void open(Session session) {
    wires
        .admit(session)
        .ifPresent(
            wire -> {
              session.getUserProperties().put(KEY, wire);
              wire.onClose(() -> visitors.remove(wire));
            });
  }

  @OnMessage
  public void message(Session session, String text) {
    if (session.getUserProperties().get(KEY) instanceof Wire wire) {
      try {
        answer(wire, Fields.parse(text.getBytes(UTF_8)).text("type").orElse(""));
      } catch (Problem problem) {
        wire.sendError(problem);
      }
    }
  }

  @OnError
  public void error(Session session, Throwable failure) {
    Wires.failed(session, failure);
  }

  private void answer(Wire wire, String type) {
    switch (type) {
      case "ping" -> wire.send(Json.message("pong", json -> {}));
      case "hello" -> greet(wire);
      default -> throw Problem.badRequest("\"type\" must be one of: hello, ping.");
    }
  }

  /** The timer's thread sends every list, so a newer one is never followed by an older. */
  private void greet(Wire wire) {
    wire.greeted();
    visitors.add(wire);
    if (newcomers.add(wire) && timer != null && !timer.isShutdown()) {
      timer.execute(this::welcome);
    }
  }

  private void welcome() {
    if (!newcomers.isEmpty()) {
      update(false);
    }
  }

  private void update(boolean withMoveCounts) {
    if (visitors.isEmpty() && newcomers.isEmpty()) {
      return;
    }
    List<Wire> welcomed = List.copyOf(newcomers);
    Lobby lobby = Lobby.read(summaries).join();
    boolean changed = withMoveCounts ? !lobby.equals(sent) : !lobby.lineUp().equals(sent.lineUp());
    byte[] message = Json.message("lobby", lobby::writeTo);
    (changed ? visitors : welcomed).forEach(wire -> wire.send(message));
    welcomed.forEach(newcomers::remove);
    if (changed) {
      sent = lobby;
    }
  }
}
