package dev.omok.server.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.Mailbox;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Hello;
import dev.omok.server.player.SocketLogins;
import jakarta.websocket.Session;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A socket that takes only hellos and pings, and carries its player's feed. */
public final class FeedConnection {
  private static final String KEY = FeedConnection.class.getName();
  private static final int MAX_UNANSWERED = 16;

  private final LimitedSocket socket;
  private final SocketLogins.SocketLogin login;
  private final Followers.Follower follower;
  private final Predicate<Hello> wantsFeed;
  private final Consumer<FeedConnection> onLoginChange;
  private final Mailbox inOrder = new Mailbox(MAX_UNANSWERED);

  /**
   * @param onLoginChange called after each hello, and when the player's blocks change
   */
  public FeedConnection(
      LimitedSocket socket,
      SocketLogins logins,
      Followers followers,
      Predicate<Hello> wantsFeed,
      Consumer<FeedConnection> onLoginChange) {
    this.onLoginChange = onLoginChange;
    this.socket = socket;
    this.wantsFeed = wantsFeed;
    login = logins.of(socket, () -> onLoginChange.accept(this));
    follower = followers.of(socket, null);
  }

  public void attachTo(Session session) {
    session.getUserProperties().put(KEY, this);
  }

  public LimitedSocket socket() {
    return socket;
  }

  /** The players whom this connection's player blocks or is blocked by. */
  public Set<String> blocked() {
    return login.caller().map(Caller::blocked).orElse(Set.of());
  }

  /** Answers a message. */
  public static void hear(Session session, String text) {
    if (session.getUserProperties().get(KEY) instanceof FeedConnection connection) {
      try {
        connection.answer(Json.parse(text.getBytes(UTF_8)));
      } catch (Refused refusal) {
        connection.socket.sendError(refusal);
      }
    }
  }

  private void answer(JsonNode message) {
    switch (message.path("type").asText()) {
      case "ping" -> socket.send(Json.message("pong", null));
      case "hello" -> greet(Json.read(message, Hello.class));
      default -> throw Refused.invalid("\"type\" must be one of: hello, ping.");
    }
  }

  private void greet(Hello hello) {
    Chores.detach(
        inOrder
            .submit(
                () ->
                    hello
                        .logIn(socket, login)
                        .thenCompose(
                            caller -> {
                              onLoginChange.accept(this);
                              return follower.greeted(caller, wantsFeed.test(hello));
                            }))
            .exceptionally(
                failure -> {
                  socket.close(LimitedSocket.Close.TRY_LATER, Refused.of(failure));
                  return null;
                }));
  }
}
