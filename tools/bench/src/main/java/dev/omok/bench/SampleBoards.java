package dev.omok.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Entry;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.core.format.Move;
import dev.omok.core.rules.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;

/** The boards that the benchmarks run on: enough of them that no branch predictor learns them. */
final class SampleBoards {
  static final int COUNT = 4096;
  static final int RENJU_SIZE = 15;

  private static final int JUDGE_SIZE = 19;

  private static final int FEWEST_STONES = 30;
  private static final int MOST_STONES = 120;

  /** A game in progress has no five, but some boards have one so that explaining it is measured. */
  private static final int ONE_MAY_END_IN = 10;

  private SampleBoards() {}

  /** Seeded games, each stone near an earlier one, stopped at a random move. */
  static List<Board> midGame(int size) {
    return games(size).limit(COUNT).toList();
  }

  /** Such games again, half of them won, so that no one answer is most of the work. */
  static List<Board> halfWon() {
    List<Board> boards = new ArrayList<>();
    games(JUDGE_SIZE).filter(SampleBoards::isWon).limit(COUNT / 2).forEach(boards::add);
    games(JUDGE_SIZE).filter(board -> !isWon(board)).limit(COUNT / 2).forEach(boards::add);
    Collections.shuffle(boards, new Random(1));
    return boards;
  }

  static boolean isWon(Board board) {
    return Rule.STANDARD.judge(board).winner().isPresent();
  }

  /** Every position of the corpus's table of forbidden points. */
  static List<Board> renju(Path corpus) throws IOException {
    return Files.readAllLines(corpus.resolve("renju-forbidden.tsv")).stream()
        .skip(1)
        .map(line -> renju(line.split("\t", -1)))
        .toList();
  }

  static int[][] cells(Board board) {
    int[][] cells = new int[board.rows()][board.cols()];
    for (Color color : Color.values()) {
      board
          .stones(color)
          .forEach(stone -> cells[stone.row() - 1][stone.col() - 1] = color.number());
    }
    return cells;
  }

  static byte[] grid(Board board) {
    return Format.GRID.write(new Entry.Position(board, Rule.STANDARD, 1)).getBytes(UTF_8);
  }

  private static Stream<Board> games(int size) {
    Random random = new Random(1);
    return Stream.generate(() -> play(size, random));
  }

  private static Board play(int size, Random random) {
    int centre = (size + 1) / 2;
    List<Point> moves = new ArrayList<>(List.of(new Point(centre, centre)));
    Board board = Board.empty(size).with(moves.get(0), Color.BLACK);
    int stones = random.nextInt(FEWEST_STONES, MOST_STONES + 1);
    boolean mayEnd = random.nextInt(ONE_MAY_END_IN) == 0;
    while (moves.size() < stones) {
      Point near = moves.get(random.nextInt(moves.size()));
      Point point =
          new Point(near.row() + random.nextInt(-2, 3), near.col() + random.nextInt(-2, 3));
      if (board.isFree(point)) {
        Board next = board.with(point, moves.size() % 2 == 0 ? Color.BLACK : Color.WHITE);
        if (Rule.FREESTYLE.winThrough(next, point).isEmpty()) {
          board = next;
          moves.add(point);
        } else if (mayEnd) {
          return next;
        }
      }
    }
    return board;
  }

  private static Board renju(String[] columns) {
    Board board = Board.empty(RENJU_SIZE);
    for (Color color : Color.values()) {
      String stones = columns[color.number()];
      if (!stones.equals("-")) {
        for (Move move : Entries.game(stones, new Hints(null, RENJU_SIZE)).moves()) {
          board = board.with(Objects.requireNonNull(move.point()), color);
        }
      }
    }
    return board;
  }
}
