package dev.omok.server.play.live;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.server.platform.db.ServiceClock;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.GamePart;
import dev.omok.server.play.store.GameStore;
import dev.omok.server.play.store.GameUpdate;
import dev.omok.server.player.Player;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A room's copy of its stored game. It writes new events through to the store, reads again the
 * parts that others have changed, and tells the audience of both. Only {@link #game} and {@link
 * #invited} may be called from outside the room's mailbox.
 */
final class CachedGame {
  private final String id;
  private final boolean listed;
  private final @Nullable String invited;
  private final Room.Services services;
  private final Audience audience;
  private final Runnable onChange;

  /** The parts that may have changed in the store, and that are read before the next step. */
  private final Set<GamePart> stale = EnumSet.noneOf(GamePart.class);

  private Map<String, Player> names = Map.of();
  private boolean tournamentListed;
  private long otherNodeActedAt = Long.MIN_VALUE;
  private volatile Game game;

  /**
   * @param onChange called when the game has changed, or has become stale
   */
  CachedGame(
      String id,
      GameStore.Stored stored,
      Room.Services services,
      Audience audience,
      Runnable onChange) {
    this.id = id;
    this.listed = stored.listed();
    this.invited = stored.invited();
    this.services = services;
    this.audience = audience;
    this.onChange = onChange;
    List<Event> events = stored.update().events();
    game = Game.replay(events);
    if (services.shared() && !game.stones().isEmpty()) {
      otherNodeActedAt = events.get(events.size() - 1).at();
    }
    learnNames(stored.update().players());
    applyAllButEvents(stored.update());
    audience.updatePresence(view());
  }

  Game game() {
    return game;
  }

  Optional<String> invited() {
    return Optional.ofNullable(invited);
  }

  GameView view() {
    return view(game);
  }

  /** The time of the last event, if another node may have stored it. Otherwise, long ago. */
  long otherNodeActedAt() {
    return otherNodeActedAt;
  }

  boolean isStale() {
    return !stale.isEmpty();
  }

  void markStale(Set<GamePart> parts) {
    stale.addAll(parts);
    onChange.run();
  }

  /** Reads the stale parts. */
  CompletableFuture<Void> refresh() {
    if (stale.isEmpty()) {
      return Room.DONE;
    }
    return services
        .store()
        .update(id, Set.copyOf(stale), game.version(), audience.lastChatId())
        .thenAccept(this::apply);
  }

  /** Also reads the events of other nodes whose signal has yet to arrive. */
  CompletableFuture<Void> catchUp() {
    if (services.shared()) {
      markStale(Set.of(GamePart.EVENTS));
    }
    return refresh();
  }

  /** Stores events and tells everyone. False if another node's came first; then those are told. */
  CompletableFuture<Boolean> commit(List<Event> events) {
    List<Game> steps = steps(events);
    // If the answer is lost, the commit may have happened all the same.
    stale.add(GamePart.EVENTS);
    CompletableFuture<Boolean> write =
        events.get(0) instanceof Event.Rematched rematched
            ? services.store().appendRematch(id, game, rematched, GameIds.rematchOf(id), listed)
            : services.store().append(id, game, events, steps.get(steps.size() - 1));
    return write
        .whenComplete((won, failure) -> onChange.run())
        .thenCompose(
            won -> {
              if (!won) {
                return refresh().thenApply(done -> false);
              }
              stale.remove(GamePart.EVENTS);
              otherNodeActedAt = Long.MIN_VALUE;
              publish(events, steps);
              onChange.run();
              return completedFuture(true);
            });
  }

  /** Says whether a name that was known has changed. */
  boolean learnNames(List<Player> players) {
    boolean renamed = false;
    Map<String, Player> updated = new HashMap<>(names);
    for (Player player : players) {
      Player old = updated.put(player.id(), player);
      renamed |= old != null && !old.equals(player);
    }
    names = Map.copyOf(updated);
    return renamed;
  }

  private void apply(GameUpdate update) {
    stale.clear();
    boolean renamed = learnNames(update.players());
    publish(update.events(), steps(update.events()));
    update.events().forEach(event -> otherNodeActedAt = event.at());
    applyAllButEvents(update);
    if (renamed) {
      audience.sendState(view());
    }
    onChange.run();
  }

  private void applyAllButEvents(GameUpdate update) {
    tournamentListed = update.tournamentListed().orElse(tournamentListed);
    update.chat().forEach(line -> audience.say(line, game));
    update.elsewhere().ifPresent(elsewhere -> audience.setElsewhere(elsewhere, view()));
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
      game = steps.get(i);
      // A stone that ends the game leaves nobody on move, though the ending is the next event.
      boolean decisive = i + 1 < events.size() && isEndingByStone(events.get(i + 1));
      GameView view = view(decisive ? steps.get(i + 1) : game);
      audience.tell(events.get(i), game.version(), view);
      if (!decisive) {
        audience.updatePresence(view);
      }
    }
  }

  private static boolean isEndingByStone(Event event) {
    return event instanceof Event.Ended ended
        && (ended.result().reason() == Result.Reason.FIVE
            || ended.result().reason() == Result.Reason.FULL);
  }

  private GameView view(Game of) {
    ServiceClock clock = services.clock();
    return new GameView(
        id,
        listed,
        invited,
        tournamentListed,
        of,
        names,
        clock.reading(),
        clock.heldForMs(),
        clock.pausedMs());
  }
}
