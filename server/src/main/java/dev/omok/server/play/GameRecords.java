package dev.omok.server.play;

import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Result;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result.Reason;
import dev.omok.core.game.Stone;
import dev.omok.server.player.Player;
import org.jspecify.annotations.Nullable;

/** A live game as a record, for the formats to write. */
final class GameRecords {
  private GameRecords() {}

  static GameRecord of(GameView view) {
    Game game = view.game();
    return GameRecord.of(
            game.settings().size(),
            game.settings().rule(),
            game.stones().stream().map(Stone::point).toList())
        .withNames(name(view, Color.BLACK), name(view, Color.WHITE))
        .withResult(
            game.result().map(result -> result(result.winner(), result.reason())).orElse(null));
  }

  private static @Nullable String name(GameView view, Color seat) {
    return view.player(seat).map(Player::name).orElse(null);
  }

  private static @Nullable Result result(@Nullable Color winner, Reason reason) {
    return switch (reason) {
      case FIVE, ABANDONED -> Result.win(requireNonNull(winner));
      case RESIGNATION -> new Result(winner, Result.Cause.RESIGNATION);
      case TIMEOUT -> new Result(winner, Result.Cause.TIMEOUT);
      case AGREEMENT, FULL -> Result.DRAW;
      case ABORTED, EXPIRED -> null;
    };
  }
}
