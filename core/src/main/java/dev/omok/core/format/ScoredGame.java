package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as statistics count it.
 *
 * @param points Black's and White's in turn until the game was decided, with null for a pass. A
 *     move that is forbidden or illegal is left out
 * @param result what the moves show, or else what the record states; null if neither tells
 */
public record ScoredGame(GameRecord game, List<@Nullable Point> points, @Nullable Result result) {
  /**
   * @throws FormatException if the entry is no game, has no moves, or starts from set-up stones
   */
  public static ScoredGame of(Entry entry) {
    GameRecord game = entry.asGame();
    if (game.hasSetup() || game.moves().isEmpty()) {
      String detail =
          game.hasSetup()
              ? "This game starts from set-up stones, so it has no opening."
              : "This game has no moves.";
      throw new FormatException(FormatException.Code.NO_GAME, detail, entry.line(), 1);
    }
    return of(game);
  }

  /** For a game that starts on an empty board. */
  public static ScoredGame of(GameRecord game) {
    Replay replay = game.replay();
    boolean fouled =
        replay.reason() == Replay.Reason.FORBIDDEN || replay.reason() == Replay.Reason.ILLEGAL;
    int plies = replay.ply().orElse(game.moves().size()) - (fouled ? 1 : 0);
    List<@Nullable Point> points = new ArrayList<>();
    for (Move move : game.moves().subList(0, plies)) {
      if (move.color() != GameRecord.colorOfTurn(points.size())) {
        points.add(null);
      }
      points.add(move.point());
    }
    Result shown = replay.reason() == Replay.Reason.FULL ? Result.DRAW : game.result();
    return new ScoredGame(
        game, Collections.unmodifiableList(points), replay.winner().map(Result::win).orElse(shown));
  }

  /**
   * The same for two records of one game. It covers the rule, size, moves, names, date, round and
   * winner, and is stored, so it must not change.
   */
  public UUID identity() {
    String outcome =
        result == null ? null : result.winner() == null ? "draw" : result.winner().id();
    StringJoiner text = new StringJoiner("\n").add(game.rule().id() + game.size()).add(outcome);
    text.add(game.names().black()).add(game.names().white());
    text.add(game.info().date()).add(game.info().round());
    points.forEach(point -> text.add(point == null ? null : point.text(game.size())));
    return UUID.nameUUIDFromBytes(text.toString().getBytes(UTF_8));
  }
}
