package dev.omok.server.play.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.board.Color;
import dev.omok.core.game.Action;
import dev.omok.core.game.Chat;
import dev.omok.core.game.Decision;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.platform.work.Mailbox;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.chat.ChatLine;
import dev.omok.server.play.chat.ChatStore;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.GameUpdate;
import dev.omok.server.play.store.PresenceStore;
import dev.omok.server.player.Player;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One game in memory: a cache of what the store holds, and the one place on this node that changes
 * it. Each request waits its turn in a mailbox, and nobody hears of an event before it is stored.
 */
public final class Room {
  private static final int MAX_WAITING = 10_000;

  /** Another node can overtake an action only so often, unless the store has gone backwards. */
  private static final int MAX_ATTEMPTS = 8;

  private static final CompletableFuture<Void> DONE = completedFuture(null);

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
  private final boolean listed;
  private final @Nullable String invited;
  private final Services services;
  private final Mailbox mailbox = new Mailbox(MAX_WAITING);
  private final Audience audience;
  private final ComputerSeat computer;

  /** The parts that the store may know better, and that are read again before the next step. */
  private final Set<GamePart> stale = EnumSet.noneOf(GamePart.class);

  private Map<String, Player> names = Map.of();
  private boolean tournamentListed;
  private volatile Game game;
  private volatile long wakeAt;

  Room(String id, GameStore.Stored stored, Services services) {
    this.id = id;
    this.listed = stored.listed();
    this.invited = stored.invited();
    this.services = services;
    List<Event> events = stored.update().events();
    game = Game.replay(events);
    audience = new Audience(here -> services.presence().announce(id, here));
    computer = new ComputerSeat(services.computer(), this::act);
    if (services.shared() && !game.stones().isEmpty()) {
      computer.leaveToOtherNode(events.get(events.size() - 1).at());
    }
    absorbAllButEvents(stored.update());
    audience.updatePresence(view());
  }

  /** The game as everyone here has been told it. Safe from any thread. */
  public Game game() {
    return game;
  }

  /** The one player who may join, if the game is a challenge by name. */
  public Optional<String> invited() {
    return Optional.ofNullable(invited);
  }

  /** Whether a seated player has been at the board: on a socket, or with a request of their own. */
  CompletableFuture<Boolean> hasSeen(String player) {
    return mailbox.submit(
        () ->
            catchUp()
                .thenApply(
                    done ->
                        audience.hasSeen(player)
                            || game.stones().stream()
                                .anyMatch(stone -> stone.player().equals(player))));
  }

  /** The game as the store has it. */
  public CompletableFuture<GameView> look() {
    return mailbox.submit(() -> catchUp().thenApply(done -> view()));
  }

  /** Looking at one's own game is coming to it, where staying away would forfeit. */
  public CompletableFuture<GameView> lookAs(@Nullable Player person) {
    return person != null && game.awaits(person.id())
        ? act(person, new Action.Join()).thenApply(ActionResult::view)
        : look();
  }

  public CompletableFuture<ActionResult> act(Player player, Action action) {
    // The time is taken now, so that waiting in the mailbox is not charged to the player.
    CompletableFuture<Long> arrival = services.clock().now();
    return mailbox.submit(
        () ->
            arrival.thenCompose(
                now -> refresh().thenCompose(done -> attempt(player, action, now, 1))));
  }

  public CompletableFuture<GameView> say(Player author, String text, @Nullable String ref) {
    return mailbox.submit(
        () -> catchUp().thenCompose(done -> store(chatOf(author), author, text, ref)));
  }

  /** A bot speaks to its challenger without a seat, so that it can say why it declines. */
  private Chat chatOf(Player author) {
    return author.bot()
            && game.status() == Status.WAITING
            && invited().equals(Optional.of(author.id()))
        ? Chat.PLAYERS
        : Chat.roomOf(game, author.id());
  }

  public CompletableFuture<Void> greet(Listener listener, @Nullable Player person) {
    return mailbox.submit(() -> catchUp().thenRun(() -> audience.add(listener, person, view())));
  }

  public void leave(Listener listener) {
    mailbox.post(
        () ->
            DONE.thenRun(() -> audience.remove(listener, view()))
                .thenCompose(done -> withdrawRematch(listener)));
  }

  /** Counts a socket as gone while it does not answer. */
  public void setSilent(Listener listener, boolean silent) {
    mailbox.post(
        () ->
            DONE.thenRun(() -> audience.setSilent(listener, silent, view()))
                .thenCompose(done -> withdrawRematch(listener)));
  }

  void announceAgain() {
    mailbox.post(() -> DONE.thenRun(audience::announceAgain));
  }

  /** Reads parts of the game again, because someone else has changed them. */
  void changed(Set<GamePart> parts) {
    mailbox.post(
        () -> {
          markStale(parts);
          return refresh();
        });
  }

  void renamed(String player) {
    if (game.seatOf(player).isPresent()) {
      changed(Set.of(GamePart.NAMES));
    }
  }

  /** Drops the lines of chat that the store has erased. */
  void forget(Predicate<ChatLine> erased) {
    mailbox.post(() -> DONE.thenRun(() -> audience.forget(erased, view())));
  }

  /** Does what time alone brings: a flag, an expiry, the computer's turn, or a read that failed. */
  void tick(long now) {
    services.due().note(id, wakeAt);
    if (now >= wakeAt && mailbox.isIdle()) {
      mailbox.post(
          () ->
              services
                  .clock()
                  .now()
                  .thenCompose(time -> refresh().thenCompose(done -> wake(time))));
    }
  }

  /** Whether time alone will bring something by then. */
  boolean wakesBy(long time) {
    return wakeAt <= time;
  }

  /** A rematch starts at once, so its offer goes when its maker's last socket does. */
  private CompletableFuture<Void> withdrawRematch(Listener listener) {
    String maker = game.offeredBy(Proposal.REMATCH).flatMap(game::player).orElse(null);
    if (maker == null
        || !maker.equals(listener.personId())
        || audience.goneSince(maker).isEmpty()) {
      return DONE;
    }
    Action withdrawal = new Action.Decline(Proposal.REMATCH);
    return attempt(new Player(maker, ""), withdrawal, services.clock().reading(), 1)
        .thenRun(() -> {});
  }

  private CompletableFuture<Void> wake(long now) {
    Optional<Event.Ended> ending = game.overdue(now);
    if (ending.isPresent()) {
      return commit(List.of(ending.get())).thenRun(this::schedule);
    }
    computer.react(game, now);
    schedule();
    return DONE;
  }

  private CompletableFuture<ActionResult> attempt(
      Player player, Action action, long now, int attempt) {
    if (attempt > MAX_ATTEMPTS) {
      throw Problem.busy("The game keeps changing. Send this again in a moment.");
    }
    if (game.seatOf(player.id()).isPresent()) {
      audience.saw(player.id());
    }
    Decision decision = game.decide(player.id(), withPresence(action, player), now);
    List<Event> events = eventsOf(decision);
    if (events.isEmpty()) {
      // No write will show whether this node is behind, so it looks before it says no.
      return services.shared() && attempt == 1
          ? catchUp().thenCompose(done -> attempt(player, action, now, attempt + 1))
          : completedFuture(new ActionResult(decision, view()));
    }
    if (action instanceof Action.Join) {
      learnNames(List.of(player));
    }
    return commit(events)
        .thenCompose(
            won ->
                won && decision instanceof Decision.Accepted
                    ? completedFuture(new ActionResult(decision, view()))
                    : attempt(player, action, now, attempt + 1));
  }

  /**
   * Stores events and tells everyone. False if another node's events came first; those are told.
   */
  private CompletableFuture<Boolean> commit(List<Event> events) {
    List<Game> steps = steps(events);
    Game after = steps.get(steps.size() - 1);
    // If the answer is lost, the commit may have happened all the same.
    stale.add(GamePart.EVENTS);
    CompletableFuture<Boolean> write =
        events.get(0) instanceof Event.Rematched rematched
            ? services.store().appendRematch(id, game, rematched, GameIds.rematchOf(id), listed)
            : services.store().append(id, game, events, after);
    return write
        .whenComplete((won, failure) -> schedule())
        .thenCompose(
            won -> {
              if (!won) {
                return refresh().thenApply(done -> false);
              }
              stale.remove(GamePart.EVENTS);
              publish(events, steps);
              computer.reactNow(game, services.clock().reading());
              schedule();
              return completedFuture(true);
            });
  }

  /** The game after each of the events. */
  private List<Game> steps(List<Event> events) {
    List<Game> steps = new ArrayList<>(events.size());
    Game after = game;
    for (Event event : events) {
      after = after.after(event);
      steps.add(after);
    }
    return steps;
  }

  private void publish(List<Event> events, List<Game> steps) {
    for (int i = 0; i < events.size(); i++) {
      Event event = events.get(i);
      game = steps.get(i);
      // A stone that ends the game leaves nobody on move, though the ending is the next event.
      boolean decisive = i + 1 < events.size() && isEndingByStone(events.get(i + 1));
      GameView view = view(decisive ? steps.get(i + 1) : game);
      audience.tell(view, seen -> Messages.event(event, seen), game.version());
      if (event instanceof Event.Joined) {
        audience.seatsChanged(view);
      } else if (!decisive) {
        audience.updatePresence(view);
      }
    }
  }

  private static boolean isEndingByStone(Event event) {
    return event instanceof Event.Ended ended
        && (ended.result().reason() == Result.Reason.FIVE
            || ended.result().reason() == Result.Reason.FULL);
  }

  private CompletableFuture<GameView> store(
      Chat room, Player author, String text, @Nullable String ref) {
    markStale(Set.of(GamePart.CHAT));
    return services
        .chat()
        .say(id, room, author, text, ref)
        .thenCompose(line -> refresh())
        .thenApply(done -> view());
  }

  private CompletableFuture<Void> catchUp() {
    if (services.shared()) {
      markStale(Set.of(GamePart.EVENTS));
    }
    return refresh();
  }

  private CompletableFuture<Void> refresh() {
    if (stale.isEmpty()) {
      return DONE;
    }
    return services
        .store()
        .update(id, Set.copyOf(stale), game.version(), audience.lastChatId())
        .thenAccept(this::absorb);
  }

  private void absorb(GameUpdate update) {
    stale.clear();
    boolean renamed = learnNames(update.players());
    publish(update.events(), steps(update.events()));
    update.events().forEach(event -> computer.leaveToOtherNode(event.at()));
    absorbAllButEvents(update);
    if (renamed) {
      audience.sendState(view());
    }
    schedule();
  }

  private void absorbAllButEvents(GameUpdate update) {
    learnNames(update.players());
    tournamentListed = update.tournamentListed().orElse(tournamentListed);
    update.chat().forEach(line -> audience.say(line, game));
    update.elsewhere().ifPresent(elsewhere -> audience.setElsewhere(elsewhere, view()));
  }

  /** Whether a name that was known has changed. */
  private boolean learnNames(List<Player> players) {
    boolean renamed = false;
    Map<String, Player> updated = new HashMap<>(names);
    for (Player player : players) {
      Player old = updated.put(player.id(), player);
      renamed |= old != null && !old.equals(player);
    }
    names = Map.copyOf(updated);
    return renamed;
  }

  private void markStale(Set<GamePart> parts) {
    stale.addAll(parts);
    schedule();
  }

  private void schedule() {
    wakeAt =
        !stale.isEmpty() || computer.hasWork(game)
            ? Long.MIN_VALUE
            : game.deadline().orElse(Long.MAX_VALUE);
    services.due().note(id, wakeAt);
  }

  /** A client asks to claim; only the room knows since when the opponent has been gone. */
  private Action withPresence(Action action, Player player) {
    if (!(action instanceof Action.Claim)) {
      return action;
    }
    return new Action.Claim(
        game.seatOf(player.id())
            .map(Color::opponent)
            .flatMap(game::player)
            .map(audience::goneSince)
            .orElse(OptionalLong.empty()));
  }

  private static List<Event> eventsOf(Decision decision) {
    if (decision instanceof Decision.Accepted accepted) {
      return accepted.events();
    }
    return decision instanceof Decision.TooLate late ? List.of(late.ending()) : List.of();
  }

  private GameView view() {
    return view(game);
  }

  private GameView view(Game of) {
    return new GameView(
        id,
        listed,
        invited,
        tournamentListed,
        of,
        names,
        services.clock().reading(),
        services.clock().heldForMs());
  }
}
