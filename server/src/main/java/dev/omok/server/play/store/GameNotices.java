package dev.omok.server.play.store;

import dev.omok.core.game.Game;
import dev.omok.core.game.Result;
import dev.omok.core.game.Status;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.player.Player;
import dev.omok.server.push.outbox.Notice;
import dev.omok.server.push.outbox.Outbox;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What players are told of their games when they are not at the site. */
final class GameNotices {
  private GameNotices() {}

  /** For a game that was just stored. A tournament tells of its own games. */
  static void created(Sql sql, String id, Game game, @Nullable String invited, long wallTime)
      throws SQLException {
    if (invited != null) {
      Outbox.add(sql, invited, wallTime, List.of(new Notice(Notice.Kind.CHALLENGE, id, 0)));
    }
    if (game.status() == Status.PLAYING
        && game.terms().tournament() == null
        && !hasComputer(game)) {
      for (String player : game.players()) {
        started(sql, id, game, player, wallTime + Outbox.TIME_TO_OPEN.toMillis());
      }
    }
  }

  /** For events that were just stored. A move in a live game costs nothing here. */
  static void changed(Sql sql, Append append) throws SQLException {
    Game before = append.before();
    Game after = append.after();
    String id = append.gameId();
    if (before.status() == Status.WAITING && after.status() == Status.PLAYING) {
      started(sql, id, after, before.players().get(0), append.wallTime());
    } else if (before.status() == Status.PLAYING && after.status() == Status.OVER) {
      if (isWorthTelling(after)) {
        for (String player : after.players()) {
          Outbox.add(
              sql, player, append.wallTime(), List.of(new Notice(Notice.Kind.RESULT, id, 0)));
        }
      }
    } else if (after.settings().isSlow()
        && after.status() == Status.PLAYING
        && (!onMove(before).equals(onMove(after)) || after.nextPly() < before.nextPly())) {
      Outbox.add(sql, onMove(after), append.wallTime(), List.of(turn(id, after)));
    }
  }

  private static void started(Sql sql, String id, Game game, String player, long dueAt)
      throws SQLException {
    Notice match = new Notice(Notice.Kind.MATCH, id, 0);
    boolean toMove = game.settings().isSlow() && onMove(game).equals(player);
    Outbox.add(sql, player, dueAt, toMove ? List.of(match, turn(id, game)) : List.of(match));
  }

  /**
   * Whoever walks away from the computer, or from a live game that never began, has lost interest.
   */
  private static boolean isWorthTelling(Game ended) {
    return ended.settings().isSlow()
        || !(hasComputer(ended) || ended.result().orElseThrow().reason() == Result.Reason.ABORTED);
  }

  private static Notice turn(String id, Game game) {
    return new Notice(Notice.Kind.TURN, id, game.nextPly());
  }

  private static String onMove(Game game) {
    return game.turn().flatMap(game::player).orElseThrow();
  }

  private static boolean hasComputer(Game game) {
    return game.players().stream().anyMatch(player -> Player.computerLevel(player).isPresent());
  }
}
