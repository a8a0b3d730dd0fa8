package dev.omok.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Decision;
import dev.omok.core.game.Refusal;
import dev.omok.server.http.Fields;
import dev.omok.server.http.Problem;
import dev.omok.server.http.Wire;
import dev.omok.server.player.Players;
import dev.omok.server.store.Player;
import dev.omok.server.store.Threads;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What one socket says to a game, answered in the order it was said. */
final class Conversation {
  /** A client waits for each answer; more than this is a flood. */
  private static final int MAX_UNANSWERED = 128;

  private final Wire wire;
  private final Rooms.Visit visit;
  private final Players players;
  private final Actions actions;
  private final Mailbox inOrder = new Mailbox(MAX_UNANSWERED);
  private final Listener listener;

  Conversation(Wire wire, Rooms.Visit visit, Players players, Actions actions) {
    this.wire = wire;
    this.visit = visit;
    this.players = players;
    this.actions = actions;
    listener = new Listener(wire::send);
    Threads.detach(visit.room().exceptionally(this::turnAway));
    wire.onClose(() -> inOrder.post(this::leave));
  }

  void hear(String text) {
    Fields message;
    try {
      message = Fields.parse(text.getBytes(UTF_8));
      if (isOfType(message, "ping") && listener.hasState()) {
        // Out of turn, so that a slow commit does not look like a dead link.
        listener.pong();
        return;
      }
    } catch (Problem problem) {
      wire.sendError(problem);
      return;
    }
    Threads.detach(
        inOrder
            .submit(() -> visit.room().thenCompose(room -> answer(room, message)))
            .exceptionally(failure -> complain(failure, message)));
  }

  private CompletableFuture<Void> answer(Room room, Fields message) {
    if (isOfType(message, "hello")) {
      return greet(room, message.text("token"));
    }
    if (isOfType(message, "ping")) {
      if (listener.hasState()) {
        listener.pong();
      } else {
        wire.send(Messages.pong(room.game().version()));
      }
      return completedFuture(null);
    }
    if (!listener.hasState()) {
      throw new Problem(400, "hello-first", "Send {\"type\":\"hello\"} first.");
    }
    Player player =
        listener.person().orElseThrow(() -> Actions.problem(Refusal.NOT_A_PLAYER.refused()));
    return actions
        .perform(room, player, message, wire.lagMs())
        .thenAccept(
            outcome -> {
              if (outcome.decision() instanceof Decision.Repeated repeated) {
                wire.send(Messages.repeated(repeated.stone()));
              }
            });
  }

  private CompletableFuture<Void> greet(Room room, Optional<String> token) {
    wire.greeted();
    return token
        .map(players::withToken)
        .orElseGet(() -> completedFuture(Optional.empty()))
        .thenCompose(
            person -> {
              if (token.isPresent() && person.isEmpty()) {
                wire.sendError(Players.unknownToken());
              }
              return room.greet(listener, person.orElse(null));
            });
  }

  private CompletableFuture<Void> leave() {
    if (listener.hasState()) {
      visit.room().join().leave(listener);
    }
    visit.close();
    return completedFuture(null);
  }

  private @Nullable Room turnAway(Throwable failure) {
    Problem problem = Problem.of(failure);
    wire.sendError(problem);
    wire.close(problem.code().equals("not-found") ? Wire.Close.NO_SUCH_GAME : Wire.Close.TRY_LATER);
    return null;
  }

  private @Nullable Void complain(Throwable failure, Fields message) {
    if (visit.room().isCompletedExceptionally()) {
      return null;
    }
    Problem problem = Problem.of(failure);
    wire.sendError(message.numberIfAny("ply").map(ply -> problem.with("ply", ply)).orElse(problem));
    // Without a state the client can do nothing, and reconnecting is how it tries again.
    if (problem.isTemporary() && isOfType(message, "hello")) {
      wire.close(Wire.Close.TRY_LATER);
    }
    return null;
  }

  private static boolean isOfType(Fields message, String type) {
    return message.text("type").filter(type::equals).isPresent();
  }
}
