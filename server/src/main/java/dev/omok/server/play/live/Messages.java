package dev.omok.server.play.live;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.game.Choice;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Proposal;
import dev.omok.core.game.Stone;
import dev.omok.server.platform.http.Json;
import dev.omok.server.play.GameIds;
import dev.omok.server.play.chat.ChatLine;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What the server sends on a game's socket. */
@RegisterForReflection
public final class Messages {
  record StateJson(GameJson game, PresenceJson presence, List<ChatLine> chat) {}

  record PresenceJson(boolean black, boolean white, int watchers, @Nullable Long claimInMs) {}

  record Pong(int version) {}

  record Ack(String ref) {}

  record EventJson(int version, @JsonUnwrapped Record details, Record game) {}

  record Repeated(int version, @JsonUnwrapped Moved move) {}

  record Moved(int ply, Color color, int row, int col) {}

  record Joined(Color color) {}

  record Chose(Color color, Choice choice) {}

  record Declared(Color color, int count) {}

  record OfferedFifths(Color color, List<Point> points) {}

  record Passed(int ply, Color color) {}

  record Offered(Color color, Proposal kind) {}

  record TookBack(int plies) {}

  record Muted(Color color, boolean muted) {}

  record Rematched(String gameId) {}

  private Messages() {}

  static byte[] state(GameView view, Presence presence, List<ChatLine> chat) {
    return Json.message(
        "state", new StateJson(GameJson.of(view), json(presence, view.now()), chat));
  }

  /** An event, given the game just after it. {@code MessagesTest} holds this to every kind. */
  static byte[] event(Event event, GameView after) {
    Game game = after.game();
    if (event instanceof Event.Moved) {
      Stone stone = game.stones().get(game.stones().size() - 1);
      return Json.message(
          "move", new EventJson(stone.version(), json(stone), GameJson.turn(after)));
    } else if (event instanceof Event.Joined e) {
      return event("join", new Joined(e.seat()), after);
    } else if (event instanceof Event.Arrived e) {
      return event("arrive", new Joined(game.seatOf(e.player()).orElseThrow()), after);
    } else if (event instanceof Event.Chose e) {
      return event("choose", new Chose(e.seat(), e.choice()), after);
    } else if (event instanceof Event.Declared e) {
      return event("declare", new Declared(e.seat(), e.count()), after);
    } else if (event instanceof Event.OfferedFifths e) {
      return event("fifths", new OfferedFifths(e.seat(), e.points()), after);
    } else if (event instanceof Event.Passed) {
      return event(
          "pass", new Passed(game.nextPly() - 1, game.turn().orElseThrow().opponent()), after);
    } else if (event instanceof Event.Offered e) {
      return event("offer", new Offered(e.seat(), e.proposal()), after);
    } else if (event instanceof Event.Declined e) {
      return event("decline", new Offered(e.seat(), e.proposal()), after);
    } else if (event instanceof Event.TookBack e) {
      return event("takeback", new TookBack(e.plies()), after);
    } else if (event instanceof Event.Muted e) {
      return event("mute", new Muted(e.seat(), e.muted()), after);
    } else if (event instanceof Event.Ended) {
      return event("end", GameJson.result(game).orElseThrow(), after);
    } else if (event instanceof Event.Rematched) {
      return event("rematch", new Rematched(GameIds.rematchOf(after.id())), after);
    }
    throw new IllegalArgumentException("No message for " + event);
  }

  /** Confirms a move that was sent again. */
  public static byte[] repeated(Stone stone) {
    return Json.message("move", new Repeated(stone.version(), json(stone)));
  }

  public static byte[] ack(String ref) {
    return Json.message("ack", new Ack(ref));
  }

  public static byte[] pong(int version) {
    return Json.message("pong", new Pong(version));
  }

  static byte[] presence(Presence presence, long now) {
    return Json.message("presence", json(presence, now));
  }

  private static byte[] event(String type, Record details, GameView after) {
    return Json.message(type, new EventJson(after.game().version(), details, GameJson.of(after)));
  }

  private static Moved json(Stone stone) {
    return new Moved(stone.ply(), stone.color(), stone.point().row(), stone.point().col());
  }

  private static PresenceJson json(Presence presence, long now) {
    OptionalLong at = presence.claimableAt();
    Long claimInMs = at.isPresent() ? Math.max(0, at.getAsLong() - now) : null;
    return new PresenceJson(presence.black(), presence.white(), presence.watchers(), claimInMs);
  }
}
