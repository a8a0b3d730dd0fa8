package dev.omok.server.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.omok.core.board.Color;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.FormatException;
import dev.omok.core.format.GameInfo;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.GameTree;
import dev.omok.core.format.Names;
import dev.omok.core.format.Result;
import dev.omok.core.game.Game;
import dev.omok.core.game.Result.Reason;
import dev.omok.server.platform.http.Problem;
import dev.omok.server.player.Player;
import java.io.ByteArrayOutputStream;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** A live game as a record, for the formats to write. */
final class GameRecords {
  private GameRecords() {}

  static byte[] write(GameView view, GameStore.Heading heading, Format format) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try {
      GameTree tree = GameTree.of(of(view, heading), OpeningRemarks.of(view.game()));
      format.write(new Entry.Game(tree, 1), UTF_8, file);
    } catch (FormatException e) {
      throw new Problem(400, e.code().id(), e.detail());
    }
    return file.toByteArray();
  }

  private static GameRecord of(GameView view, GameStore.Heading heading) {
    Names names =
        heading.names().equals(Names.UNKNOWN)
            ? new Names(name(view, Color.BLACK), name(view, Color.WHITE))
            : heading.names();
    String date = LocalDate.ofInstant(heading.createdAt(), ZoneOffset.UTC).toString();
    Game game = view.game();
    return GameRecord.of(game.settings().size(), game.settings().rule(), game.moves())
        .withTimes(MoveTimes.withClocks(heading.history().subList(0, game.version())))
        .withNames(names.black(), names.white())
        .withInfo(
            new GameInfo(
                date,
                heading.event(),
                heading.round(),
                null,
                game.result().map(result -> note(result.reason())).orElse(null)))
        .withResult(
            game.result().map(result -> result(result.winner(), result.reason())).orElse(null));
  }

  private static @Nullable String name(GameView view, Color seat) {
    return view.player(seat).map(Player::name).orElse(null);
  }

  private static @Nullable Result result(@Nullable Color winner, Reason reason) {
    return switch (reason) {
      case FIVE -> Result.win(requireNonNull(winner));
      case ABANDONED, FORFEIT -> winner == null ? null : new Result(winner, Result.Cause.FORFEIT);
      case RESIGNATION -> new Result(winner, Result.Cause.RESIGNATION);
      case TIMEOUT -> new Result(winner, Result.Cause.TIMEOUT);
      case AGREEMENT, FULL, PASSES -> Result.DRAW;
      case ABORTED, EXPIRED -> null;
    };
  }

  /** The endings that neither the moves nor SGF's result can tell. */
  private static @Nullable String note(Reason reason) {
    return switch (reason) {
      case AGREEMENT -> "Drawn by agreement.";
      case PASSES -> "Drawn by two passes in a row.";
      case ABORTED -> "Aborted.";
      case EXPIRED -> "Expired before it began.";
      case FIVE, FULL, RESIGNATION, TIMEOUT, ABANDONED, FORFEIT -> null;
    };
  }
}
