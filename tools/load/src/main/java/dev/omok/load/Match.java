package dev.omok.load;

import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.WebSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Two players at one board, who never make a five. Used on one event loop only. */
final class Match {
  private static final int COLUMNS = 16;
  private static final int MAX_PLIES = 19 * COLUMNS;
  private static final String MOVE = "{\"type\":\"move\"";
  private static final Pattern ASIDE =
      Pattern.compile("\\{\"type\":\"(presence|ready|gameStart)\"");
  private static final String PLY = "\"ply\":";

  private final String id;
  private final Tally tally;
  private final List<WebSocket> sockets = new ArrayList<>();
  private final int lastPly;
  private int sent;
  private int confirmed;
  private int received;
  private long sentAt;
  private boolean eager;
  private boolean closing;

  /**
   * @param real whether there is a board, which fills up
   */
  Match(String id, Tally tally, boolean real) {
    lastPly = real ? MAX_PLIES : Integer.MAX_VALUE;
    this.id = id;
    this.tally = tally;
  }

  /**
   * Two black, two white along each row, and every other row shifted by two: no longer run forms.
   */
  static int column(int ply) {
    int index = (ply - 1) % COLUMNS / 2;
    return 4 * (index / 2) + 2 * ((row(ply) + ply) % 2) + index % 2 + 1;
  }

  static int row(int ply) {
    return (ply - 1) / COLUMNS + 1;
  }

  String id() {
    return id;
  }

  /** The last ply that either player was told of. */
  int told() {
    return Math.max(confirmed, received);
  }

  boolean isSettled() {
    return confirmed == sent && received == sent;
  }

  /** Seats the next player, Black first, and completes when the state has come. */
  Future<Void> seat(WebSocket socket, String token) {
    int seat = sockets.size();
    sockets.add(socket);
    Promise<Void> greeted = Promise.promise();
    socket.textMessageHandler(text -> hear(seat, text, greeted));
    socket.closeHandler(closed -> fault("A socket was closed"));
    socket.exceptionHandler(failure -> fault(failure.toString()));
    socket.writeTextMessage("{\"type\":\"hello\",\"feed\":true,\"token\":\"" + token + "\"}");
    return greeted.future();
  }

  /** Whether each player replies the moment a move arrives. */
  void eager(boolean eager) {
    this.eager = eager;
    if (eager) {
      move();
    }
  }

  void move() {
    if (received < sent) {
      tally.fault("A move was still on its way when the next was due");
    } else if (sent < lastPly) {
      sent++;
      sentAt = System.nanoTime();
      sockets
          .get((sent - 1) % 2)
          .writeTextMessage(
              MOVE + "," + PLY + sent + ",\"row\":" + row(sent) + ",\"col\":" + column(sent) + "}");
    }
  }

  void resign() {
    closing = true;
    sockets.get(0).writeTextMessage("{\"type\":\"resign\"}");
    sockets.forEach(WebSocket::close);
  }

  private void hear(int seat, String text, Promise<Void> greeted) {
    if (text.startsWith(MOVE)) {
      int start = text.indexOf(PLY) + PLY.length();
      heardMove(seat, Integer.parseInt(text, start, text.indexOf(',', start), 10));
    } else if (text.startsWith("{\"type\":\"state\"")) {
      greeted.tryComplete();
    } else if (!ASIDE.matcher(text).lookingAt()) {
      fault(text);
    }
  }

  private void heardMove(int seat, int ply) {
    if (seat == (ply - 1) % 2) {
      confirmed = Math.max(confirmed, ply);
      return;
    }
    received = ply;
    tally.delivered(System.nanoTime() - sentAt);
    if (eager) {
      move();
    }
  }

  private void fault(String what) {
    if (!closing) {
      tally.fault(what);
    }
  }
}
