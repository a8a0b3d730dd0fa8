package dev.omok.load;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import io.vertx.core.json.JsonObject;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * A tournament's player, who goes to each game that their feed calls them to and replies at once.
 * Used on one event loop only.
 */
final class Competitor {
  /** Plies in which neither side gets anywhere, before one of them makes a five. */
  private static final int QUIET_PLIES = 32;

  private final String id;
  private final String hello;
  private final Function<String, Future<WebSocket>> connect;
  private final Tally tally;
  private final Set<String> games = new HashSet<>();
  private int wins;
  private int ended;
  private long movedAt;

  Competitor(JsonObject login, Function<String, Future<WebSocket>> connect, Tally tally) {
    id = login.getString("id");
    hello = new JsonObject().put("type", "hello").put("token", login.getString("token")).encode();
    this.connect = connect;
    this.tally = tally;
  }

  String id() {
    return id;
  }

  int wins() {
    return wins;
  }

  int gamesEnded() {
    return ended;
  }

  /** Completes once the feed is open. */
  Future<Void> listen() {
    Promise<Void> ready = Promise.promise();
    return open(
            "/ws/me",
            (feed, news) -> {
              ready.tryComplete();
              if (news.getString("type").equals("gameStart")
                  && games.add(news.getString("gameId"))) {
                play(news.getString("gameId"));
              }
            })
        .compose(opened -> ready.future());
  }

  private void play(String game) {
    Promise<String> seat = Promise.promise();
    open(
            "/ws/games/" + game,
            (socket, message) -> {
              if (message.getString("type").equals("state")) {
                String black =
                    message
                        .getJsonObject("game")
                        .getJsonObject("players")
                        .getJsonObject("black")
                        .getString("id");
                seat.tryComplete(black.equals(id) ? "black" : "white");
              }
              if (message.containsKey("game")) {
                hear(game, seat.future().result(), socket, message);
              }
            })
        .onFailure(failure -> tally.fault(failure.toString()));
  }

  private void hear(String game, String seat, WebSocket socket, JsonObject message) {
    JsonObject now = message.getJsonObject("game");
    if (message.getString("type").equals("move") && message.getString("color").equals(seat)) {
      tally.delivered(System.nanoTime() - movedAt);
    }
    if (message.getString("type").equals("end")) {
      ended++;
      wins += seat.equals(message.getString("winner")) ? 1 : 0;
      socket.close();
    } else if (seat.equals(now.getString("turn"))) {
      movedAt = System.nanoTime();
      socket.writeTextMessage(move(now.getInteger("nextPly"), game.hashCode() & 1));
    }
  }

  /**
   * The winner, who has the plies of this parity, ends with a row. The loser leaves gaps in theirs.
   */
  private static String move(int ply, int winner) {
    JsonObject move = new JsonObject().put("type", "move").put("ply", ply);
    if (ply <= QUIET_PLIES) {
      return move.put("row", Match.row(ply)).put("col", Match.column(ply)).encode();
    }
    int turn = (ply - QUIET_PLIES + 1) / 2;
    boolean wins = ply % 2 == winner;
    return move.put("row", wins ? 10 : 12).put("col", wins ? turn : 2 * turn).encode();
  }

  private Future<Void> open(String path, BiConsumer<WebSocket, JsonObject> hear) {
    return connect
        .apply(path)
        .compose(
            socket -> {
              socket.textMessageHandler(
                  text -> {
                    JsonObject message = new JsonObject(text);
                    if (message.getString("type").equals("error")) {
                      tally.fault(text);
                    }
                    hear.accept(socket, message);
                  });
              return socket.writeTextMessage(hello);
            });
  }
}
