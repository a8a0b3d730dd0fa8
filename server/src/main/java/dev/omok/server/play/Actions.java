package dev.omok.server.play;

import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Refusal;
import dev.omok.server.http.Fields;
import dev.omok.server.http.Limit;
import dev.omok.server.http.Limits;
import dev.omok.server.http.Problem;
import dev.omok.server.store.Player;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;

/** Reads an action from a socket or a request, and has a room carry it out. */
@Singleton
final class Actions {
  private enum Type implements Named {
    MOVE,
    CHOOSE,
    RESIGN,
    ABORT,
    OFFER,
    ACCEPT,
    DECLINE,
    CLAIM,
    MUTE,
    CHAT
  }

  private final Limits limits;
  private final Timer moveLatency;

  Actions(Limits limits, MeterRegistry metrics) {
    this.limits = limits;
    moveLatency =
        Timer.builder("omok.move.latency")
            .description("From a move's arrival until it is synced and handed to the sockets")
            .serviceLevelObjectives(
                IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(metrics);
  }

  /** The outcome, or a failure with the problem to tell the sender, a refusal included. */
  CompletableFuture<Room.Outcome> perform(Room room, Player player, Fields message, long lagMs) {
    Type type = message.choice("type", Type.class).orElseThrow(Fields.missing("type"));
    return switch (type) {
      case MOVE -> move(room, player, move(message, lagMs));
      case CHOOSE ->
          act(
              room,
              player,
              new Action.Choose(
                  message.choice("choice", Choice.class).orElseThrow(Fields.missing("choice"))));
      case RESIGN -> act(room, player, new Action.Resign());
      case ABORT -> act(room, player, new Action.Abort());
      case OFFER -> act(room, player, new Action.Offer(wanted(message, player)));
      case ACCEPT -> act(room, player, new Action.Accept(wanted(message, player)));
      case DECLINE -> act(room, player, new Action.Decline(proposal(message)));
      case CLAIM -> act(room, player, new Action.Claim(OptionalLong.empty()));
      case MUTE -> act(room, player, new Action.Mute(message.flag("muted").orElse(true)));
      case CHAT -> say(room, player, message.text("text").orElseThrow(Fields.missing("text")));
    };
  }

  static CompletableFuture<Room.Outcome> act(Room room, Player player, Action action) {
    return room.act(player, action)
        .thenApply(
            outcome -> {
              if (outcome.decision() instanceof Decision.Refused refused) {
                throw problem(refused);
              }
              return outcome;
            });
  }

  static Problem problem(Decision.Refused refused) {
    Problem problem = new Problem(409, refused.code().id(), refused.detail());
    return refused.foul() == null ? problem : problem.with("kind", refused.foul().id());
  }

  private CompletableFuture<Room.Outcome> move(Room room, Player player, Action.Move move) {
    Timer.Sample arrival = Timer.start();
    return act(room, player, move)
        .thenApply(
            outcome -> {
              if (outcome.decision() instanceof Decision.Accepted) {
                arrival.stop(moveLatency);
              }
              return outcome;
            });
  }

  private CompletableFuture<Room.Outcome> say(Room room, Player player, String text) {
    String line =
        Chat.oneLine(text, Chat.MAX_LENGTH).orElseThrow(() -> problem(Refusal.BAD_CHAT.refused()));
    limits.spend(Limit.CHAT, player.id());
    return room.say(player, line)
        .thenApply(view -> new Room.Outcome(new Decision.Accepted(List.of()), view));
  }

  /** Asking for a rematch is asking for a new game. */
  private Proposal wanted(Fields message, Player player) {
    Proposal proposal = proposal(message);
    if (proposal == Proposal.REMATCH) {
      limits.spend(Limit.NEW_GAMES, player.id());
    }
    return proposal;
  }

  private static Proposal proposal(Fields message) {
    return message.choice("kind", Proposal.class).orElseThrow(Fields.missing("kind"));
  }

  private static Action.Move move(Fields message, long lagMs) {
    return new Action.Move(
        required(message, "ply"),
        new Point(required(message, "row"), required(message, "col")),
        message.number("version").orElse(Integer.MAX_VALUE),
        lagMs);
  }

  private static int required(Fields message, String name) {
    return message.number(name).orElseThrow(Fields.missing(name));
  }
}
