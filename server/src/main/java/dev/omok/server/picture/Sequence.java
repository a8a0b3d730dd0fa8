package dev.omok.server.picture;

import static java.util.stream.Collectors.joining;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Move;
import dev.omok.core.rules.Rule;
import dev.omok.server.platform.site.Preview;
import dev.omok.server.platform.site.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A board and the moves that are played on it. As on the site, a move on a stone or off the board
 * places nothing. Unlike a game's, the board need not be square.
 */
public record Sequence(Board setup, Rule rule, List<Move> moves) {
  public Sequence {
    moves = List.copyOf(moves);
  }

  public static Sequence of(GameRecord game) {
    return new Sequence(game.setup(), game.rule(), game.moves());
  }

  /** The first moves, or all of them if {@code ply} is null or lies past the end. */
  public Sequence upTo(@Nullable Integer ply) {
    return ply == null || ply >= moves.size()
        ? this
        : new Sequence(setup, rule, moves.subList(0, ply));
  }

  /** The board after the last move. */
  public Board board() {
    Board board = setup;
    for (Move move : moves) {
      board = after(board, move);
    }
    return board;
  }

  /** Its rule and size in words, for a preview. */
  public String terms(Texts texts) {
    return Preview.facts(texts.get("rule." + rule.id()), setup.rows() + "×" + setup.cols());
  }

  /** The path of the picture that a link's preview shows. It names no game, only its stones. */
  public String cardPath() {
    boolean alternates =
        IntStream.range(0, moves.size())
            .allMatch(i -> moves.get(i).color() == (i % 2 == 0 ? Color.BLACK : Color.WHITE));
    // Passes could make the address too long for a request.
    boolean asMoves =
        alternates && firstUnplayable().isEmpty() && moves.size() <= setup.freePoints();
    Board stones = asMoves ? setup : board();
    int rows = setup.rows();
    StringJoiner query = new StringJoiner("&", "/api/v1/pictures?shape=card&", "");
    query.add("rule=" + rule.id());
    query.add("size=" + (rows == setup.cols() ? "" : rows + "x") + setup.cols());
    for (Color color : Color.values()) {
      String points = stones.stones(color).stream().map(each -> each.text(rows)).collect(joining());
      if (!points.isEmpty()) {
        query.add(color.id() + "=" + points);
      }
    }
    if (asMoves && !moves.isEmpty()) {
      query.add("moves=" + moves.stream().map(this::text).collect(joining()));
    }
    return query.toString();
  }

  /** The index of the first move that is on a stone or off the board. */
  OptionalInt firstUnplayable() {
    Board board = setup;
    for (int i = 0; i < moves.size(); i++) {
      Point point = moves.get(i).point();
      if (point != null && !board.isFree(point)) {
        return OptionalInt.of(i);
      }
      board = after(board, moves.get(i));
    }
    return OptionalInt.empty();
  }

  Diagram diagram(boolean numbered) {
    Board board = setup;
    Map<Point, Integer> numbers = new HashMap<>();
    Point last = null;
    for (int ply = 1; ply <= moves.size(); ply++) {
      Move move = moves.get(ply - 1);
      if (move.point() != null && board.isFree(move.point())) {
        last = move.point();
        board = board.with(last, move.color());
        numbers.put(last, ply);
      }
    }
    return new Diagram(board, numbered ? numbers : Map.of(), last, rule.judge(board).lines());
  }

  /** The set-up, and then the position after each move that places a stone. */
  List<Diagram> frames(boolean numbered) {
    Map<Point, Integer> numbers = diagram(numbered).numbers();
    List<Diagram> frames = new ArrayList<>();
    Board board = setup;
    frames.add(new Diagram(board, numbers, null, rule.judge(board).lines()));
    for (Move move : moves) {
      if (move.point() != null && board.isFree(move.point())) {
        board = board.with(move.point(), move.color());
        frames.add(new Diagram(board, numbers, move.point(), rule.judge(board).lines()));
      }
    }
    return frames;
  }

  private static Board after(Board board, Move move) {
    Point point = move.point();
    return point != null && board.isFree(point) ? board.with(point, move.color()) : board;
  }

  private String text(Move move) {
    return move.point() == null ? "pass_" : move.point().text(setup.rows());
  }
}
