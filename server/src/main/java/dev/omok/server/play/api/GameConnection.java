package dev.omok.server.play.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Decision;
import dev.omok.core.game.Refusal;
import dev.omok.server.feed.Followers;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.socket.LimitedSocket;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.platform.work.Mailbox;
import dev.omok.server.play.live.Listener;
import dev.omok.server.play.live.Messages;
import dev.omok.server.play.live.Room;
import dev.omok.server.play.live.Rooms;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Hello;
import dev.omok.server.player.Player;
import dev.omok.server.player.SocketLogins;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What one socket says to a game, answered in the order it was said. */
final class GameConnection {
  /** A client waits for each answer; more than this is a flood. */
  private static final int MAX_UNANSWERED = 128;

  private final LimitedSocket socket;
  private final Rooms.Visit visit;
  private final SocketLogins.SocketLogin login;
  private final Followers.Follower follower;
  private final Actions actions;
  private final Mailbox inOrder = new Mailbox(MAX_UNANSWERED);
  private final Listener listener;
  private boolean left;

  GameConnection(
      LimitedSocket socket,
      Rooms.Visit visit,
      SocketLogins logins,
      Followers.Follower follower,
      Actions actions) {
    this.follower = follower;
    this.socket = socket;
    this.visit = visit;
    this.actions = actions;
    listener = new Listener(socket::send);
    login = logins.of(socket, this::blocksChanged);
    Chores.detach(visit.room().exceptionally(this::closeWithError));
    socket.onSilence(silent -> inOrder.post(() -> setSilent(silent)));
    socket.onClose(() -> inOrder.post(this::leave));
  }

  void hear(String text) {
    ClientMessage message;
    try {
      message = ClientMessage.parse(text.getBytes(UTF_8));
      if (message.isOfType("ping") && listener.hasState()) {
        // Out of turn, so that a slow commit does not look like a dead link.
        listener.pong();
        return;
      }
    } catch (Refused refusal) {
      socket.sendError(refusal);
      return;
    }
    Chores.detach(
        inOrder
            .submit(() -> visit.room().thenCompose(room -> answer(room, message)))
            .exceptionally(failure -> sendError(failure, message)));
  }

  private CompletableFuture<Void> answer(Room room, ClientMessage message) {
    if (message.isOfType("hello")) {
      return greet(room, Json.read(message.fields(), Hello.class));
    }
    if (message.isOfType("ping")) {
      if (listener.hasState()) {
        listener.pong();
      } else {
        socket.send(Messages.pong(room.game().version()));
      }
      return completedFuture(null);
    }
    if (!listener.hasState()) {
      throw Refused.invalid("hello-first", "Send {\"type\":\"hello\"} first.");
    }
    if (message.isOfType("visibility")) {
      room.setHidden(listener, message.as(ClientMessage.Visibility.class).hidden());
      message.ref().map(Messages::ack).ifPresent(socket::send);
      return completedFuture(null);
    }
    Caller caller =
        login.caller().orElseThrow(() -> Actions.refusal(Refusal.NOT_A_PLAYER.refused()));
    return actions
        .perform(room, caller, message, socket.lagMs())
        .thenAccept(
            result -> {
              if (result.decision() instanceof Decision.Repeated repeated) {
                socket.send(Messages.repeated(repeated.stone()));
              }
              message.ref().map(Messages::ack).ifPresent(socket::send);
            });
  }

  private CompletableFuture<Void> greet(Room room, Hello hello) {
    return hello
        .logIn(socket, login)
        .thenCompose(caller -> enter(room))
        // A move must not wait for the feed, which closes the socket itself if it fails.
        .thenRun(() -> Chores.detach(follower.greeted(login.caller(), hello.wantsFeed())));
  }

  private CompletableFuture<Void> enter(Room room) {
    Optional<Caller> caller = login.caller();
    listener.ignore(caller.map(Caller::blocked).orElse(Set.of()));
    Player person = caller.map(Caller::player).orElse(null);
    CompletableFuture<?> arrival =
        person != null && room.game().awaits(person.id())
            ? room.lookAs(person)
            : completedFuture(null);
    return arrival.thenCompose(done -> room.greet(listener, person));
  }

  /** A fresh state shows the chat as it may be heard now. */
  private void blocksChanged() {
    inOrder.post(
        () ->
            left || !listener.hasState()
                ? completedFuture(null)
                : visit.room().thenCompose(this::enter));
  }

  private CompletableFuture<Void> setSilent(boolean silent) {
    if (!left && listener.hasState()) {
      visit.room().join().setSilent(listener, silent);
    }
    return completedFuture(null);
  }

  private CompletableFuture<Void> leave() {
    left = true;
    if (listener.hasState()) {
      visit.room().join().leave(listener);
    }
    visit.close();
    return completedFuture(null);
  }

  private @Nullable Room closeWithError(Throwable failure) {
    Refused refusal = Refused.of(failure);
    socket.close(
        refusal.code().equals("not-found")
            ? LimitedSocket.Close.NO_SUCH_GAME
            : LimitedSocket.Close.TRY_LATER,
        refusal);
    return null;
  }

  private @Nullable Void sendError(Throwable failure, ClientMessage message) {
    if (visit.room().isCompletedExceptionally()) {
      return null;
    }
    Refused refusal = Refused.of(failure);
    socket.sendError(message.about(refusal));
    // Without a state the client can do nothing, and reconnecting is how it tries again.
    if (refusal.isTemporary() && message.isOfType("hello")) {
      socket.close(LimitedSocket.Close.TRY_LATER);
    }
    return null;
  }
}
