package dev.omok.core.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stones of a running game, in order, and the boards on which they can be recognised. */
public final class PlayedStones {
  /** Positions of up to this many stones are theory, which many games share. */
  private static final int OPENING_STONES = 5;

  private static final int SYMMETRIES = 8;

  private record Stone(Point point, Color color) {}

  private final int size;
  private final List<Stone> stones = new ArrayList<>();

  /**
   * @param moves Black's and White's in turn, with null for a pass
   */
  public PlayedStones(int size, List<@Nullable Point> moves) {
    this.size = size;
    for (int i = 0; i < moves.size(); i++) {
      Point point = moves.get(i);
      if (point != null) {
        stones.add(new Stone(point, i % 2 == 0 ? Color.BLACK : Color.WHITE));
      }
    }
  }

  /**
   * Whether a search of these boards would help in this game.
   *
   * @param boards one position, or those of a record in order
   */
  public boolean showIn(List<Board> boards) {
    if (stones.size() <= OPENING_STONES) {
      return false;
    }
    // A record that leaves the game before its latest move is another game with the same start.
    return wasPlayed(boards.get(boards.size() - 1))
        || lastUpTo(boards, stones.size()).anyMatch(this::wasPlayed)
        || lastUpTo(boards, 2 * stones.size()).anyMatch(this::goesOnFromHere);
  }

  /** Whether it is one of the game's positions: turned, mirrored, moved or with colours swapped. */
  private boolean wasPlayed(Board board) {
    int count = count(board);
    if (count <= OPENING_STONES || count > stones.size()) {
      return false;
    }
    List<Stone> played = stones.subList(0, count);
    return symmetries()
        .anyMatch(
            turn ->
                liesAnywhere(played, turn, board, false)
                    || liesAnywhere(played, turn, board, true));
  }

  /** Whether it is the latest position, turned or mirrored, with more stones on it. */
  private boolean goesOnFromHere(Board board) {
    return symmetries().anyMatch(turn -> lies(stones, turn, board, false));
  }

  private static boolean liesAnywhere(
      List<Stone> played, UnaryOperator<Point> turn, Board board, boolean swapped) {
    Stone first = played.get(0);
    Point from = turn.apply(first.point());
    return board.stones(color(first, swapped)).stream()
        .anyMatch(to -> lies(played, point -> moved(turn.apply(point), from, to), board, swapped));
  }

  private static boolean lies(
      List<Stone> played, UnaryOperator<Point> place, Board board, boolean swapped) {
    return played.stream()
        .allMatch(stone -> board.has(place.apply(stone.point()), color(stone, swapped)));
  }

  /** Each choice of mirroring the rows, mirroring the columns, and exchanging the two. */
  private Stream<UnaryOperator<Point>> symmetries() {
    return IntStream.range(0, SYMMETRIES)
        .mapToObj(
            bits ->
                point -> {
                  int row = (bits & 1) == 0 ? point.row() : size + 1 - point.row();
                  int col = (bits & 2) == 0 ? point.col() : size + 1 - point.col();
                  return (bits & 4) == 0 ? new Point(row, col) : transposed(row, col);
                });
  }

  private static Point transposed(int down, int across) {
    return new Point(across, down);
  }

  private static Point moved(Point point, Point from, Point to) {
    return new Point(point.row() + to.row() - from.row(), point.col() + to.col() - from.col());
  }

  private static Color color(Stone stone, boolean swapped) {
    return swapped ? stone.color().opponent() : stone.color();
  }

  private static Stream<Board> lastUpTo(List<Board> boards, int stones) {
    return boards.stream()
        .filter(board -> count(board) <= stones)
        .reduce((one, next) -> next)
        .stream();
  }

  private static int count(Board board) {
    return board.rows() * board.cols() - board.freePoints();
  }
}
