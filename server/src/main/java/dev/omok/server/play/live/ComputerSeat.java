package dev.omok.server.play.live;

import dev.omok.core.board.Color;
import dev.omok.core.game.Action;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.server.platform.work.Chores;
import dev.omok.server.player.Player;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * The computer's side of one room. It acts through the room like any player, so its games are
 * stored, timed and resumed like any other. In a game between people it does nothing.
 */
final class ComputerSeat {
  /** The node that stored the last move answers it. Another steps in only if that one has died. */
  private static final long STAND_IN_AFTER_MS = 4000;

  private final ComputerPlayer computer;
  private final BiFunction<Player, Action, CompletableFuture<?>> room;
  private final AtomicBoolean thinking = new AtomicBoolean();
  private final AtomicBoolean answering = new AtomicBoolean();

  ComputerSeat(ComputerPlayer computer, BiFunction<Player, Action, CompletableFuture<?>> room) {
    this.computer = computer;
    this.room = room;
  }

  boolean hasWork(Game game) {
    return seat(game)
        .filter(seat -> isOnMove(game, seat) || answer(game, seat).isPresent())
        .isPresent();
  }

  /** Starts the computer's move and its answer to an offer, unless they are under way. */
  void react(CachedGame cached, long now) {
    Game game = cached.game();
    Color seat = seat(game).orElse(null);
    if (seat == null || now < cached.otherNodeActedAt() + STAND_IN_AFTER_MS) {
      return;
    }
    Player player = new Player(game.player(seat).orElseThrow(), "");
    answer(game, seat).ifPresent(answer -> once(answering, () -> room.apply(player, answer)));
    if (isOnMove(game, seat)) {
      once(
          thinking,
          () -> computer.think(game, now).thenCompose(action -> room.apply(player, action)));
    }
  }

  /** It plays on in any position, forgives any slip, and is always up for another game. */
  private static Optional<Action> answer(Game game, Color seat) {
    return Arrays.stream(Proposal.values())
        .filter(proposal -> game.offeredBy(proposal).equals(Optional.of(seat.opponent())))
        .findFirst()
        .map(
            proposal ->
                proposal == Proposal.DRAW
                    ? new Action.Decline(proposal)
                    : new Action.Accept(proposal));
  }

  private static void once(AtomicBoolean underWay, Supplier<CompletableFuture<?>> work) {
    if (underWay.compareAndSet(false, true)) {
      Chores.detach(work.get().whenComplete((result, failure) -> underWay.set(false)));
    }
  }

  private static boolean isOnMove(Game game, Color seat) {
    return game.turn().equals(Optional.of(seat));
  }

  private static Optional<Color> seat(Game game) {
    for (Color seat : Color.values()) {
      if (game.player(seat).flatMap(Player::computerLevel).isPresent()) {
        return Optional.of(seat);
      }
    }
    return Optional.empty();
  }
}
