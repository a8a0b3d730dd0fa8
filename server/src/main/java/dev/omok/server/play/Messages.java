package dev.omok.server.play;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.game.Event;
import dev.omok.core.game.Game;
import dev.omok.core.game.Stone;
import dev.omok.server.http.Json;
import dev.omok.server.player.Players;
import dev.omok.server.store.ChatLine;
import java.util.List;
import java.util.OptionalLong;

/** What the server sends on a game's socket. */
final class Messages {
  private Messages() {}

  static byte[] state(View view, Presence presence, List<ChatLine> chat) {
    return Json.message(
        "state",
        json -> {
          Json.objectField(json, "game", new GameJson(view)::writeAll);
          Json.objectField(json, "presence", presenceFields(presence, view.now()));
          Json.arrayField(json, "chat", chat, Messages::chatFields);
        });
  }

  /** An event, given the game just after it. */
  static byte[] event(Event event, View after) {
    Game game = after.game();
    if (event instanceof Event.Moved) {
      Stone stone = game.stones().get(game.stones().size() - 1);
      return Json.message(
          "move",
          json -> {
            stoneFields(stone).writeTo(json);
            Json.objectField(json, "game", new GameJson(after)::writeWhatAMoveChanges);
          });
    } else if (event instanceof Event.Joined e) {
      return event("join", after, json -> Json.idField(json, "color", e.seat()));
    } else if (event instanceof Event.Chose e) {
      return event("choose", after, bySeat(e.seat(), "choice", e.choice()));
    } else if (event instanceof Event.Offered e) {
      return event("offer", after, bySeat(e.seat(), "kind", e.proposal()));
    } else if (event instanceof Event.Declined e) {
      return event("decline", after, bySeat(e.seat(), "kind", e.proposal()));
    } else if (event instanceof Event.TookBack e) {
      return event("takeback", after, json -> json.writeNumberField("plies", e.plies()));
    } else if (event instanceof Event.Muted e) {
      return event(
          "mute",
          after,
          json -> {
            Json.idField(json, "color", e.seat());
            json.writeBooleanField("muted", e.muted());
          });
    } else if (event instanceof Event.Ended) {
      return event("end", after, new GameJson(after)::writeResult);
    } else if (event instanceof Event.Rematched) {
      return event(
          "rematch", after, json -> json.writeStringField("gameId", GameIds.rematchOf(after.id())));
    }
    throw new IllegalArgumentException("No message for " + event);
  }

  /** Confirms a move that was sent again. */
  static byte[] repeated(Stone stone) {
    return Json.message("move", stoneFields(stone));
  }

  static byte[] pong(int version) {
    return Json.message("pong", json -> json.writeNumberField("version", version));
  }

  static byte[] presence(Presence presence, long now) {
    return Json.message("presence", presenceFields(presence, now));
  }

  static byte[] chat(ChatLine line) {
    return Json.message("chat", chatFields(line));
  }

  private static byte[] event(String type, View after, Json.Content fields) {
    return Json.message(
        type,
        json -> {
          json.writeNumberField("version", after.game().version());
          fields.writeTo(json);
          Json.objectField(json, "game", new GameJson(after)::writeAll);
        });
  }

  private static Json.Content bySeat(Color seat, String name, Named value) {
    return json -> {
      Json.idField(json, "color", seat);
      Json.idField(json, name, value);
    };
  }

  private static Json.Content stoneFields(Stone stone) {
    return json -> {
      json.writeNumberField("version", stone.version());
      json.writeNumberField("ply", stone.ply());
      Json.idField(json, "color", stone.color());
      json.writeNumberField("row", stone.point().row());
      json.writeNumberField("col", stone.point().col());
    };
  }

  private static Json.Content presenceFields(Presence presence, long now) {
    return json -> {
      json.writeBooleanField("black", presence.black());
      json.writeBooleanField("white", presence.white());
      json.writeNumberField("watchers", presence.watchers());
      OptionalLong at = presence.claimableAt();
      Json.numberField(
          json, "claimInMs", at.isPresent() ? Math.max(0, at.getAsLong() - now) : null);
    };
  }

  private static Json.Content chatFields(ChatLine line) {
    return json -> {
      json.writeNumberField("id", line.id());
      Json.idField(json, "room", line.room());
      Json.objectField(json, "player", Players.fields(line.author()));
      json.writeStringField("text", line.text());
    };
  }
}
