package dev.omok.server.play.live;

import dev.omok.core.board.Color;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.server.platform.http.Json;
import dev.omok.server.play.chat.ChatLine;
import dev.omok.server.play.chat.ChatLog;
import dev.omok.server.play.store.Attendance;
import dev.omok.server.player.Player;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The sockets of one room: who is there, and what each of them hears. */
final class Audience {
  private final Set<Listener> listeners = new LinkedHashSet<>(4);

  /** Those that have stopped answering. They are still told everything, but count as gone. */
  private final Set<Listener> silent = new HashSet<>(2);

  private final ChatLog chat = new ChatLog();
  private final Map<String, Long> goneSince = new HashMap<>(4);
  private final Set<String> seen = new HashSet<>(4);
  private final Consumer<Attendance> tellOtherNodes;
  private Attendance here = Attendance.NOBODY;
  private Attendance elsewhere = Attendance.NOBODY;
  private @Nullable Presence told;

  Audience(Consumer<Attendance> tellOtherNodes) {
    this.tellOtherNodes = tellOtherNodes;
  }

  /** Adds a listener, or hears its hello again, and sends it the state. */
  void add(Listener listener, @Nullable Player person, GameView view) {
    listener.belongsTo(person);
    listeners.add(listener);
    recount(view.game());
    // The newcomer reads the new presence in the state, and needs no message about it.
    listeners.remove(listener);
    Presence presence = updatePresence(view);
    listeners.add(listener);
    sendState(listener, view, presence);
  }

  void remove(Listener listener, GameView view) {
    listeners.remove(listener);
    setSilent(listener, false, view);
  }

  void setSilent(Listener listener, boolean isSilent, GameView view) {
    if (isSilent) {
      silent.add(listener);
    } else {
      silent.remove(listener);
    }
    recount(view.game());
    updatePresence(view);
  }

  void setHidden(Listener listener, boolean hidden, Game game) {
    listener.setHidden(hidden);
    recount(game);
  }

  /** Whether a seated player has the game in front of them, on any node. */
  boolean isLooking(String player) {
    return here.looking().contains(player) || elsewhere.looking().contains(player);
  }

  void setElsewhere(Attendance attendance, GameView view) {
    elsewhere = attendance;
    updatePresence(view);
  }

  /** For when the other nodes have forgotten this one. */
  void announceAgain() {
    if (!here.equals(Attendance.NOBODY)) {
      tellOtherNodes.accept(here);
    }
  }

  /** Tells everyone of an event. A message is built only if somebody gets it. */
  void tell(Event event, int version, GameView view) {
    Map<Boolean, byte[]> messages = new HashMap<>(2);
    for (Listener listener : listeners) {
      GameView seen = view.seenBy(listener.personId());
      listener.tell(
          messages.computeIfAbsent(seen.showsTournament(), shown -> Messages.event(event, seen)),
          version);
    }
    if (event instanceof Event.Joined) {
      recount(view.game());
    }
  }

  void sendState(GameView view) {
    Presence presence = updatePresence(view);
    listeners.forEach(listener -> sendState(listener, view, presence));
  }

  void say(ChatLine line, Game game) {
    chat.add(line);
    byte[] message = Json.message("chat", line);
    listeners.stream()
        .filter(listener -> hears(listener, line, game))
        .forEach(listener -> listener.send(message));
  }

  int lastChatId() {
    return chat.lastId();
  }

  void forget(Predicate<ChatLine> erased, GameView view) {
    if (chat.remove(erased)) {
      sendState(view);
    }
  }

  void saw(String player) {
    seen.add(player);
  }

  /** Whether a seated player has been here since this room opened. */
  boolean hasSeen(String player) {
    return seen.contains(player);
  }

  /** Empty while the player is connected. One never seen counts as gone since this room opened. */
  OptionalLong goneSince(String player) {
    Long since = goneSince.get(player);
    return since == null ? OptionalLong.empty() : OptionalLong.of(since);
  }

  /** Tells everyone if the presence has changed, which a change of turn can do too. */
  Presence updatePresence(GameView view) {
    boolean black = isPresent(Color.BLACK, view);
    boolean white = isPresent(Color.WHITE, view);
    Long onMoveGoneSince =
        view.game().turn().flatMap(view.game()::player).map(goneSince::get).orElse(null);
    Presence presence =
        new Presence(
            black,
            white,
            here.watchers() + elsewhere.watchers(),
            onMoveGoneSince == null
                ? OptionalLong.empty()
                : view.game().claimableAt(onMoveGoneSince));
    if (told == null || presence.isNewsAfter(told)) {
      told = presence;
      if (!listeners.isEmpty()) {
        byte[] message = Messages.presence(presence, view.now());
        listeners.forEach(listener -> listener.send(message));
      }
    }
    return presence;
  }

  private boolean isPresent(Color seat, GameView view) {
    String player = view.game().player(seat).orElse(null);
    if (player == null) {
      return false;
    }
    if (here.players().contains(player)
        || elsewhere.players().contains(player)
        || Player.computerLevel(player).isPresent()) {
      goneSince.remove(player);
      saw(player);
      return true;
    }
    goneSince.putIfAbsent(player, view.now());
    return false;
  }

  private void recount(Game game) {
    Set<String> players = new HashSet<>();
    Set<String> looking = new HashSet<>();
    int watchers = 0;
    for (Listener listener : listeners) {
      if (silent.contains(listener)) {
        continue;
      }
      String person = listener.personId();
      if (person != null && game.seatOf(person).isPresent()) {
        players.add(person);
        if (!listener.isHidden()) {
          looking.add(person);
        }
      } else {
        watchers++;
      }
    }
    Attendance counted = new Attendance(Set.copyOf(players), Set.copyOf(looking), watchers);
    if (!counted.equals(here)) {
      here = counted;
      tellOtherNodes.accept(here);
    }
  }

  private void sendState(Listener listener, GameView view, Presence presence) {
    List<ChatLine> heard = chat.matching(line -> hears(listener, line, view.game()));
    listener.tell(
        Messages.state(view.seenBy(listener.personId()), presence, heard), view.game().version());
  }

  private static boolean hears(Listener listener, ChatLine line, Game game) {
    return !listener.ignores(line.player())
        && line.room().reaches(game, line.player().id(), listener.personId());
  }
}
