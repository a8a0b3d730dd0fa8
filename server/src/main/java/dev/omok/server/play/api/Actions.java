package dev.omok.server.play.api;

import dev.omok.core.board.Point;
import dev.omok.core.game.Action;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Refusal;
import dev.omok.core.game.Status;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.play.api.ClientMessage.Choose;
import dev.omok.server.play.api.ClientMessage.Declare;
import dev.omok.server.play.api.ClientMessage.Fifths;
import dev.omok.server.play.api.ClientMessage.Move;
import dev.omok.server.play.api.ClientMessage.Mute;
import dev.omok.server.play.api.ClientMessage.Pass;
import dev.omok.server.play.api.ClientMessage.Propose;
import dev.omok.server.play.api.ClientMessage.Say;
import dev.omok.server.play.api.ClientMessage.Spot;
import dev.omok.server.play.api.ClientMessage.Typed;
import dev.omok.server.play.live.GameView;
import dev.omok.server.play.live.Room;
import dev.omok.server.player.Caller;
import dev.omok.server.player.Player;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads an action from a socket or a request, and has a room carry it out. */
@Singleton
final class Actions {
  /** Per player. */
  private static final RateLimit CHAT_LINES =
      new RateLimit(5, Duration.ofSeconds(10), "chat messages");

  private final RateLimiter limits;
  private final InstantSource wall;
  private final Timer moveLatency;

  Actions(RateLimiter limits, InstantSource wall, MeterRegistry metrics) {
    this.limits = limits;
    this.wall = wall;
    moveLatency =
        Timer.builder("omok.move.latency")
            .description("From a move's arrival until it is synced and handed to the sockets")
            .serviceLevelObjectives(
                IntStream.of(1, 2, 5, 10, 25, 50, 100, 250, 1000)
                    .mapToObj(Duration::ofMillis)
                    .toArray(Duration[]::new))
            .register(metrics);
  }

  /** Fails with the refusal to tell the sender, if there is one. */
  CompletableFuture<Room.ActionResult> perform(
      Room room, Caller caller, ClientMessage message, long lagMs) {
    Player player = caller.player();
    String ref = message.ref().orElse(null);
    return switch (message.as(Typed.class).type()) {
      case MOVE -> move(room, player, message.as(Move.class), lagMs);
      case CHOOSE -> act(room, player, new Action.Choose(message.as(Choose.class).choice()));
      case DECLARE -> act(room, player, new Action.Declare(message.as(Declare.class).count()));
      case FIFTHS -> act(room, player, fifths(message.as(Fifths.class)));
      case PICK -> act(room, player, new Action.Pick(message.as(Spot.class).point()));
      case PASS -> act(room, player, pass(message.as(Pass.class), lagMs));
      case RESIGN -> act(room, player, new Action.Resign());
      case ABORT -> act(room, player, new Action.Abort());
      case OFFER -> act(room, player, new Action.Offer(wanted(message, caller, room.game())));
      case ACCEPT -> act(room, player, new Action.Accept(wanted(message, caller, room.game())));
      case DECLINE -> act(room, player, new Action.Decline(message.as(Propose.class).kind()));
      case CLAIM -> act(room, player, new Action.Claim(OptionalLong.empty()));
      case MUTE -> act(room, player, new Action.Mute(message.as(Mute.class).muted().orElse(true)));
      case CHAT -> say(room, caller, message.as(Say.class).text(), ref);
    };
  }

  static CompletableFuture<Room.ActionResult> act(Room room, Player player, Action action) {
    return room.act(player, action)
        .thenApply(
            result -> {
              if (result.decision() instanceof Decision.Refused refused) {
                throw refusal(refused);
              }
              return result;
            });
  }

  /** Takes the free seat, if the game's terms and its player allow it. */
  static CompletableFuture<Room.ActionResult> join(Room room, Caller caller) {
    Game game = room.game();
    if (game.status() == Status.WAITING) {
      if (game.seatOf(caller.id()).isEmpty() && room.invited().isPresent()) {
        checkInvited(room, caller);
      }
      caller.checkMayMeet(game.players().stream());
      if (game.terms().rated()) {
        caller.checkAccount();
      }
    }
    return act(room, caller.player(), new Action.Join());
  }

  /** Turns a challenge by name down. Doing so again changes nothing. */
  static CompletableFuture<GameView> decline(Room room, Caller caller) {
    checkInvited(room, caller);
    return room.look()
        .thenCompose(
            view -> {
              if (view.game().seatOf(caller.id()).isPresent()) {
                throw Refused.conflict("already-accepted", "You have accepted this challenge.");
              }
              Player challenger = new Player(view.game().players().get(0), "");
              return room.act(challenger, new Action.Abort()).thenApply(Room.ActionResult::view);
            });
  }

  private static void checkInvited(Room room, Caller caller) {
    if (!room.invited().equals(Optional.of(caller.id()))) {
      throw Refused.forbidden("not-invited", "This challenge is not for you.");
    }
  }

  static Refused refusal(Decision.Refused refused) {
    Refused refusal = Refused.conflict(refused.code().id(), refused.detail());
    return refused.foul() == null ? refusal : refusal.with("kind", refused.foul().id());
  }

  private static Action fifths(Fifths sent) {
    return new Action.OfferFifths(sent.points().stream().map(Spot::point).toList());
  }

  private static Action pass(Pass sent, long lagMs) {
    return new Action.Pass(sent.ply(), sent.version().orElse(Integer.MAX_VALUE), lagMs);
  }

  private CompletableFuture<Room.ActionResult> move(
      Room room, Player player, Move sent, long lagMs) {
    Action move =
        new Action.Move(
            sent.ply(),
            new Point(sent.row(), sent.col()),
            sent.version().orElse(Integer.MAX_VALUE),
            lagMs);
    Timer.Sample arrival = Timer.start();
    return act(room, player, move)
        .thenApply(
            result -> {
              if (result.decision() instanceof Decision.Accepted) {
                arrival.stop(moveLatency);
              }
              return result;
            });
  }

  private CompletableFuture<Room.ActionResult> say(
      Room room, Caller caller, String text, @Nullable String ref) {
    Player player = caller.player();
    caller.checkMaySpeak(wall.millis());
    String line =
        Chat.oneLine(text, Chat.MAX_LENGTH).orElseThrow(() -> refusal(Refusal.BAD_CHAT.refused()));
    limits.spend(CHAT_LINES, player.id());
    return room.say(player, line, ref)
        .thenApply(view -> new Room.ActionResult(new Decision.Accepted(List.of()), view));
  }

  /** Asking for a rematch is asking for a new game. */
  private Proposal wanted(ClientMessage message, Caller caller, Game game) {
    Proposal proposal = message.as(Propose.class).kind();
    if (proposal == Proposal.REMATCH) {
      caller.checkMayMeet(game.players().stream());
      limits.spend(NewGameLimits.NEW_GAMES, caller.id());
    }
    return proposal;
  }
}
