package dev.omok.server.play.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.game.Action;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.refusal.Refused;
import dev.omok.server.platform.work.Mailbox;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.chat.ChatLine;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.PresenceStore;
import dev.omok.server.player.Player;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The one place on this node that changes a game. Each request waits its turn in a mailbox, is
 * decided on the {@link CachedGame}, and is stored before the {@link Audience} hears of it.
 */
public final class Room {
  private static final int MAX_WAITING = 10_000;

  /** How often an action is decided again after another node has changed the game first. */
  private static final int MAX_ATTEMPTS = 8;

  static final CompletableFuture<Void> DONE = completedFuture(null);

  /** What a room works with. */
  record Services(
      GameStore store,
      ChatStore chat,
      PresenceStore presence,
      ServiceClock clock,
      ComputerPlayer computer,
      DueRooms due,
      boolean shared) {}

  /** How an action was decided, and the game afterwards. */
  public record ActionResult(Decision decision, GameView view) {}

  private final String id;
  private final Services services;
  private final Mailbox mailbox = new Mailbox(MAX_WAITING);
  private final Audience audience;
  private final CachedGame cached;
  private final ComputerSeat computer;
  private volatile long wakeAt;

  Room(String id, GameStore.Stored stored, Services services) {
    this.id = id;
    this.services = services;
    audience = new Audience(here -> services.presence().announce(id, here));
    cached = new CachedGame(id, stored, services, audience, this::schedule);
    computer = new ComputerSeat(services.computer(), this::act);
  }

  /** The game as everyone here has been told it. Safe from any thread. */
  public Game game() {
    return cached.game();
  }

  /** The one player who may join, if the game is a challenge by name. */
  public Optional<String> invited() {
    return cached.invited();
  }

  /** Whether a seated player has been at the board: on a socket, or with a request of their own. */
  CompletableFuture<Boolean> hasSeen(String player) {
    return mailbox.submit(
        () ->
            cached
                .catchUp()
                .thenApply(
                    done ->
                        audience.hasSeen(player)
                            || game().stones().stream()
                                .anyMatch(stone -> stone.player().equals(player))));
  }

  /** The game as the store has it. */
  public CompletableFuture<GameView> look() {
    return mailbox.submit(() -> cached.catchUp().thenApply(done -> cached.view()));
  }

  /** In a game that is forfeited by staying away, a player who looks at it has arrived. */
  public CompletableFuture<GameView> lookAs(@Nullable Player person) {
    return person != null && game().awaits(person.id())
        ? act(person, new Action.Join()).thenApply(ActionResult::view)
        : look();
  }

  public CompletableFuture<ActionResult> act(Player player, Action action) {
    // The time is taken now, so that waiting in the mailbox is not charged to the player.
    CompletableFuture<Long> arrival = services.clock().now();
    return mailbox.submit(
        () ->
            arrival.thenCompose(
                now -> cached.refresh().thenCompose(done -> attempt(player, action, now, 1))));
  }

  public CompletableFuture<GameView> say(Player author, String text, @Nullable String ref) {
    return mailbox.submit(
        () ->
            cached
                .catchUp()
                .thenCompose(
                    done -> {
                      cached.markStale(Set.of(GamePart.CHAT));
                      return services.chat().say(id, chatOf(author), author, text, ref);
                    })
                .thenCompose(line -> cached.refresh())
                .thenApply(done -> cached.view()));
  }

  /** A bot speaks to its challenger without a seat, so that it can say why it declines. */
  private Chat chatOf(Player author) {
    return author.bot()
            && game().status() == Status.WAITING
            && invited().equals(Optional.of(author.id()))
        ? Chat.PLAYERS
        : Chat.roomOf(game(), author.id());
  }

  public CompletableFuture<Void> greet(Listener listener, @Nullable Player person) {
    return mailbox.submit(
        () -> cached.catchUp().thenRun(() -> audience.add(listener, person, cached.view())));
  }

  public void leave(Listener listener) {
    mailbox.post(
        () ->
            DONE.thenRun(() -> audience.remove(listener, cached.view()))
                .thenCompose(done -> withdrawRematch(listener)));
  }

  /** Counts a socket as gone while it does not answer. */
  public void setSilent(Listener listener, boolean silent) {
    mailbox.post(
        () ->
            DONE.thenRun(() -> audience.setSilent(listener, silent, cached.view()))
                .thenCompose(done -> withdrawRematch(listener)));
  }

  /** Notes whether anybody is looking at a socket's page. */
  public void setHidden(Listener listener, boolean hidden) {
    mailbox.post(() -> DONE.thenRun(() -> audience.setHidden(listener, hidden, game())));
  }

  /** The game as it is stored this moment, unless the player has it in front of them. */
  public CompletableFuture<Optional<GameView>> unseenBy(String player) {
    return mailbox.submit(
        () -> {
          cached.markStale(Set.of(GamePart.EVENTS, GamePart.PRESENCE));
          return cached
              .refresh()
              .thenApply(
                  done ->
                      audience.isLooking(player) ? Optional.empty() : Optional.of(cached.view()));
        });
  }

  void announceAgain() {
    mailbox.post(() -> DONE.thenRun(audience::announceAgain));
  }

  /** Reads parts of the game again, because someone else has changed them. */
  void changed(Set<GamePart> parts) {
    mailbox.post(
        () -> {
          cached.markStale(parts);
          return cached.refresh();
        });
  }

  void renamed(String player) {
    if (game().seatOf(player).isPresent()) {
      changed(Set.of(GamePart.NAMES));
    }
  }

  /** Drops the lines of chat that the store has erased. */
  void forget(Predicate<ChatLine> erased) {
    mailbox.post(() -> DONE.thenRun(() -> audience.forget(erased, cached.view())));
  }

  /** Handles what is due by now: a flag, an expiry, the computer's turn, or a read that failed. */
  void tick(long now) {
    services.due().note(id, wakeAt);
    if (now >= wakeAt && mailbox.isIdle()) {
      mailbox.post(
          () ->
              services
                  .clock()
                  .now()
                  .thenCompose(time -> cached.refresh().thenCompose(done -> wake(time))));
    }
  }

  /** Whether something is due by then. */
  boolean wakesBy(long time) {
    return wakeAt <= time;
  }

  /**
   * An accepted rematch starts at once, so unless it is slow, an offer goes when its player does.
   */
  private CompletableFuture<Void> withdrawRematch(Listener listener) {
    String maker = game().offeredBy(Proposal.REMATCH).flatMap(game()::player).orElse(null);
    if (maker == null
        || game().settings().isSlow()
        || !maker.equals(listener.personId())
        || audience.goneSince(maker).isEmpty()) {
      return DONE;
    }
    Action withdrawal = new Action.Decline(Proposal.REMATCH);
    return attempt(new Player(maker, ""), withdrawal, services.clock().reading(), 1)
        .thenRun(() -> {});
  }

  private CompletableFuture<Void> wake(long now) {
    Optional<Event.Ended> ending = game().overdue(now);
    if (ending.isPresent()) {
      return commit(List.of(ending.get())).thenRun(() -> {});
    }
    computer.react(cached, now);
    schedule();
    return DONE;
  }

  private CompletableFuture<ActionResult> attempt(
      Player player, Action action, long now, int attempt) {
    if (attempt > MAX_ATTEMPTS) {
      throw Refused.busy("The game keeps changing. Send this again in a moment.");
    }
    if (game().seatOf(player.id()).isPresent()) {
      audience.saw(player.id());
    }
    Decision decision = game().decide(player.id(), withPresence(action, player), now);
    List<Event> events = eventsOf(decision);
    if (events.isEmpty()) {
      // Only a write finds out that this node is behind, so read the store before refusing.
      return services.shared() && attempt == 1
          ? cached.catchUp().thenCompose(done -> attempt(player, action, now, attempt + 1))
          : completedFuture(new ActionResult(decision, cached.view()));
    }
    if (action instanceof Action.Join) {
      cached.learnNames(List.of(player));
    }
    return commit(events)
        .thenCompose(
            won ->
                won && decision instanceof Decision.Accepted
                    ? completedFuture(new ActionResult(decision, cached.view()))
                    : attempt(player, action, now, attempt + 1));
  }

  /** False if another node's events came first. */
  private CompletableFuture<Boolean> commit(List<Event> events) {
    return cached
        .commit(events)
        .thenApply(
            won -> {
              computer.react(cached, services.clock().reading());
              return won;
            });
  }

  private void schedule() {
    wakeAt =
        cached.isStale() || computer.hasWork(game())
            ? Long.MIN_VALUE
            : game().deadline().orElse(Long.MAX_VALUE);
    services.due().note(id, wakeAt);
  }

  /** A client asks to claim; only the room knows since when the opponent has been gone. */
  private Action withPresence(Action action, Player player) {
    if (!(action instanceof Action.Claim)) {
      return action;
    }
    return new Action.Claim(
        game()
            .seatOf(player.id())
            .map(Color::opponent)
            .flatMap(game()::player)
            .map(audience::goneSince)
            .orElse(OptionalLong.empty()));
  }

  private static List<Event> eventsOf(Decision decision) {
    if (decision instanceof Decision.Accepted accepted) {
      return accepted.events();
    }
    return decision instanceof Decision.TooLate late ? List.of(late.ending()) : List.of();
  }
}
