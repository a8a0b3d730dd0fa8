package dev.omok.server.play.store;

import static dev.omok.server.feed.News.Type.CHALLENGE;
import static dev.omok.server.feed.News.Type.GAME_END;
import static dev.omok.server.feed.News.Type.GAME_START;
import static dev.omok.server.feed.News.Type.GAME_WAITING;
import static dev.omok.server.feed.News.Type.THEIR_TURN;
import static dev.omok.server.feed.News.Type.YOUR_TURN;

import dev.omok.core.board.Color;
import dev.omok.core.game.Game;
import dev.omok.core.game.Status;
import dev.omok.server.feed.Feed;
import dev.omok.server.feed.News;
import dev.omok.server.feed.PendingNews;
import dev.omok.server.platform.db.Sql;
import dev.omok.server.play.GameSummary;
import jakarta.inject.Singleton;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What players' feeds say of their games and of the challenges to them. */
@Singleton
final class GameNews implements PendingNews {
  /** For a game that was just stored. */
  static void created(Sql sql, String id, Game game, @Nullable String invited) {
    tellSeated(sql, id, game, game.status() == Status.WAITING ? GAME_WAITING : GAME_START);
    if (invited != null) {
      Feed.tell(sql, invited, new News(CHALLENGE, id));
    }
    tellTurn(sql, id, game);
  }

  /** For events that were just stored. */
  static void changed(Sql sql, Append append) throws SQLException {
    String id = append.gameId();
    Game before = append.before();
    Game after = append.after();
    if (before.status() != after.status()) {
      tellSeated(sql, id, after, after.status() == Status.OVER ? GAME_END : GAME_START);
    }
    if (before.status() == Status.WAITING && after.status() == Status.OVER) {
      GameStore.invited(sql, id)
          .ifPresent(player -> Feed.tell(sql, player, new News(GAME_END, id)));
    }
    // An opening or a takeback can give one player several steps in a row.
    if (!before.step().equals(after.step()) || before.nextPly() != after.nextPly()) {
      tellTurn(sql, id, after);
    }
  }

  @Override
  public List<News> pendingFor(Sql sql, String player) throws SQLException {
    List<News> news = new ArrayList<>();
    GameLists.challengesTo(sql, player).forEach(game -> news.add(new News(CHALLENGE, game.id())));
    for (GameSummary game : GameLists.playedBy(sql, player)) {
      news.add(new News(GAME_START, game.id()));
      if (game.turn().map(game.players()::get).filter(seat -> seat.is(player)).isPresent()) {
        news.add(new News(YOUR_TURN, game.id()));
      }
    }
    return news;
  }

  private static void tellSeated(Sql sql, String id, Game game, News.Type type) {
    for (Color seat : Color.values()) {
      game.player(seat).ifPresent(player -> Feed.tell(sql, player, new News(type, id)));
    }
  }

  private static void tellTurn(Sql sql, String id, Game game) {
    Color turn = game.turn().orElse(null);
    if (turn != null) {
      Feed.tell(sql, game.player(turn).orElseThrow(), new News(YOUR_TURN, id));
      Feed.tell(sql, game.player(turn.opponent()).orElseThrow(), new News(THEIR_TURN, id));
    }
  }
}
