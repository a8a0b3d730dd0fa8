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

  record RepeatedJson(int version, @JsonUnwrapped MovedJson move) {}

  record MovedJson(int ply, Color color, int row, int col) {}

  record JoinedJson(Color color) {}

  record ChoseJson(Color color, Choice choice) {}

  record DeclaredJson(Color color, int count) {}

  record OfferedFifthsJson(Color color, List<Point> points) {}

  record PassedJson(int ply, Color color) {}

  record OfferedJson(Color color, Proposal kind) {}

  record TookBackJson(int plies) {}

  record MutedJson(Color color, boolean muted) {}

  record RematchedJson(String gameId) {}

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
      return event("join", new JoinedJson(e.seat()), after);
    } else if (event instanceof Event.Arrived e) {
      return event("arrive", new JoinedJson(game.seatOf(e.player()).orElseThrow()), after);
    } else if (event instanceof Event.Chose e) {
      return event("choose", new ChoseJson(e.seat(), e.choice()), after);
    } else if (event instanceof Event.Declared e) {
      return event("declare", new DeclaredJson(e.seat(), e.count()), after);
    } else if (event instanceof Event.OfferedFifths e) {
      return event("fifths", new OfferedFifthsJson(e.seat(), e.points()), after);
    } else if (event instanceof Event.Passed) {
      return event(
          "pass", new PassedJson(game.nextPly() - 1, game.turn().orElseThrow().opponent()), after);
    } else if (event instanceof Event.Offered e) {
      return event("offer", new OfferedJson(e.seat(), e.proposal()), after);
    } else if (event instanceof Event.Declined e) {
      return event("decline", new OfferedJson(e.seat(), e.proposal()), after);
    } else if (event instanceof Event.TookBack e) {
      return event("takeback", new TookBackJson(e.plies()), after);
    } else if (event instanceof Event.Muted e) {
      return event("mute", new MutedJson(e.seat(), e.muted()), after);
    } else if (event instanceof Event.TookDaysOff e) {
      return event("daysOff", new JoinedJson(e.seat()), after);
    } else if (event instanceof Event.Ended) {
      return event("end", GameJson.result(game).orElseThrow(), after);
    } else if (event instanceof Event.Rematched) {
      return event("rematch", new RematchedJson(GameIds.rematchOf(after.id())), after);
    }
    throw new IllegalArgumentException("No message for " + event);
  }

  /** Confirms a move that was sent again. */
  public static byte[] repeated(Stone stone) {
    return Json.message("move", new RepeatedJson(stone.version(), json(stone)));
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

  private static MovedJson json(Stone stone) {
    return new MovedJson(stone.ply(), stone.color(), stone.point().row(), stone.point().col());
  }

  private static PresenceJson json(Presence presence, long now) {
    OptionalLong at = presence.claimableAt();
    Long claimInMs = at.isPresent() ? Math.max(0, at.getAsLong() - now) : null;
    return new PresenceJson(presence.black(), presence.white(), presence.watchers(), claimInMs);
  }
}
