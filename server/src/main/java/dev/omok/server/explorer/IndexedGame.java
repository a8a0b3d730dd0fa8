package dev.omok.server.explorer;

import static java.util.Objects.requireNonNullElse;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.board.PositionKey;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Result;
import dev.omok.core.format.ScoredGame;
import dev.omok.core.rules.Rule;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the explorer knows of a game. A text that is not known is empty.
 *
 * @param opening the first moves, as two letters each for the row and the column
 * @param black a name in a collection, and otherwise a player's id
 * @param date as much of "2024-05-01" as is known
 * @param gameId for a game of this server
 */
record IndexedGame(
    Rule rule,
    int size,
    String opening,
    Winner result,
    String black,
    String white,
    String event,
    String date,
    @Nullable String gameId) {

  /** The explorer covers the positions after up to this many moves. */
  static final int DEPTH = 40;

  /** Of a name or an event in memory. The game's record keeps all of it. */
  private static final int MAX_TEXT = 80;

  private static final String PASS = "--";
  private static final Pattern DATE = Pattern.compile("(?<!\\d)\\d{4}(-\\d\\d){0,2}(?!\\d)");

  enum Winner implements Named {
    BLACK,
    WHITE,
    DRAW,
    UNKNOWN;

    static Winner of(@Nullable Result result) {
      if (result == null) {
        return UNKNOWN;
      }
      return result.winner() == null ? DRAW : result.winner() == Color.BLACK ? BLACK : WHITE;
    }
  }

  static IndexedGame of(ScoredGame scored, @Nullable String gameId) {
    GameRecord game = scored.game();
    StringBuilder opening = new StringBuilder();
    scored.points().stream()
        .limit(DEPTH + 1)
        .forEach(
            point ->
                opening.append(point == null ? PASS : letter(point.row()) + letter(point.col())));
    Matcher date = DATE.matcher(brief(game.info().date()));
    return new IndexedGame(
        game.rule(),
        game.size(),
        opening.toString(),
        Winner.of(scored.result()),
        brief(game.names().black()),
        brief(game.names().white()),
        brief(game.info().event()),
        date.find() ? date.group() : "",
        gameId);
  }

  static PositionKey key(Rule rule, int size, List<@Nullable Point> moves) {
    PositionKey key = PositionKey.empty(size, rule.ordinal());
    for (int ply = 0; ply < moves.size(); ply++) {
      key = key.after(colorOf(ply), moves.get(ply));
    }
    return key;
  }

  static Color colorOf(int movesMade) {
    return movesMade % 2 == 0 ? Color.BLACK : Color.WHITE;
  }

  int plies() {
    return opening.length() / 2;
  }

  /** The move that follows so many others; null for a pass, and after the last. */
  @Nullable Point move(int ply) {
    return ply >= plies() || opening.startsWith(PASS, 2 * ply)
        ? null
        : new Point(opening.charAt(2 * ply) - 'a' + 1, opening.charAt(2 * ply + 1) - 'a' + 1);
  }

  List<@Nullable Point> moves(int plies) {
    return IntStream.range(0, plies).<@Nullable Point>mapToObj(this::move).toList();
  }

  PositionKey keyAfter(int plies) {
    return key(rule, size, moves(plies));
  }

  private static String letter(int coordinate) {
    return Character.toString('a' + coordinate - 1);
  }

  private static String brief(@Nullable String text) {
    String whole = requireNonNullElse(text, "");
    return whole.substring(
        0,
        whole.offsetByCodePoints(0, Math.min(MAX_TEXT, whole.codePointCount(0, whole.length()))));
  }
}
