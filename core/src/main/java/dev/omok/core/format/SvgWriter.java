package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.core.rules.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Draws a diagram that needs no style sheet, font file or script. */
final class SvgWriter {
  private static final int CELL = 40;
  private static final int STONE_RADIUS = 18;

  /** Room outside the first and last lines for half a stone and the coordinates. */
  private static final int MARGIN = 56;

  private static final String WOOD = "#e3bc7a";
  private static final String INK = "#3b2a12";
  private static final String MARK = "#d3202a";

  private final Board board;
  private final StringBuilder svg = new StringBuilder();

  private SvgWriter(Board board) {
    this.board = board;
  }

  /** A position with its winning lines and forbidden points. */
  static String write(Board board, Verdict verdict) {
    SvgWriter diagram = new SvgWriter(board);
    diagram.begin(verdict.winner().map(color -> color.id() + " wins").orElse("no winner"));
    verdict.lines().forEach(line -> diagram.drawLine(line.stones()));
    diagram.drawStones();
    verdict.lines().forEach(line -> line.stones().forEach(diagram::ring));
    verdict.forbidden().forEach(foul -> diagram.text(foul.point(), "×", MARK, 30));
    return diagram.end();
  }

  /** A game with its move numbers, and with the stones that decided it marked. */
  static String write(Replay replay) {
    GameRecord game = replay.game();
    SvgWriter diagram = new SvgWriter(replay.board());
    diagram.begin(
        Objects.requireNonNullElse(game.names().black(), "Black")
            + " against "
            + Objects.requireNonNullElse(game.names().white(), "White")
            + ": "
            + replay.winner().map(color -> color.id() + " wins").orElse("no winner")
            + (game.result() == null ? "" : "; recorded: " + game.result().inWords()));
    diagram.drawLine(replay.line());
    diagram.drawStones();
    replay.line().forEach(diagram::ring);
    int played =
        replay.ply().orElse(replay.reason() == Replay.Reason.UNFINISHED ? game.moves().size() : 0);
    for (int ply = 1; ply <= played; ply++) {
      Move move = game.moves().get(ply - 1);
      boolean illegal = ply == played && replay.reason() == Replay.Reason.ILLEGAL;
      if (move.point() != null && !illegal) {
        diagram.text(
            move.point(),
            String.valueOf(ply),
            move.color() == Color.BLACK ? "#fff" : "#111",
            ply < 100 ? 18 : 15);
        if (ply == played && replay.reason() == Replay.Reason.FORBIDDEN) {
          diagram.ring(move.point());
        }
      }
    }
    return diagram.end();
  }

  private void begin(String title) {
    int right = at(board.cols());
    int bottom = at(board.rows());
    add(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %1$d %2$d\" width=\"%1$d\" height=\"%2$d\""
            + " role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">",
        right + MARGIN, bottom + MARGIN);
    add("<title>%s</title>", escape(title));
    add("<rect width=\"100%%\" height=\"100%%\" fill=\"%s\"/>", WOOD);
    StringBuilder grid = new StringBuilder();
    for (int row = 1; row <= board.rows(); row++) {
      grid.append("M" + MARGIN + " " + at(row) + "H" + right);
      text(new Point(row, 0), String.valueOf(board.rows() + 1 - row), INK, 16);
    }
    for (int col = 1; col <= board.cols(); col++) {
      grid.append("M" + at(col) + " " + MARGIN + "V" + bottom);
      text(new Point(board.rows() + 1, col), Character.toString('a' + col - 1), INK, 16);
    }
    add("<path d=\"%s\" stroke=\"%s\" stroke-linecap=\"square\"/>", grid, INK);
    for (int row : starLines(board.rows())) {
      for (int col : starLines(board.cols())) {
        add("<circle cx=\"%d\" cy=\"%d\" r=\"4\" fill=\"%s\"/>", at(col), at(row), INK);
      }
    }
  }

  /** The fourth line from each edge, and the middle one if there is one. */
  private static List<Integer> starLines(int size) {
    if (size < 13) {
      return List.of();
    }
    return size % 2 == 1 ? List.of(4, (size + 1) / 2, size - 3) : List.of(4, size - 3);
  }

  private void drawStones() {
    for (Color color : Color.values()) {
      for (Point stone : board.stones(color)) {
        add(
            "<circle class=\"%s\" cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"#111\"/>",
            color.id(),
            at(stone.col()),
            at(stone.row()),
            STONE_RADIUS,
            color == Color.BLACK ? "#111" : "#fff");
      }
    }
  }

  /** Drawn under the stones, so that their numbers stay readable. */
  private void drawLine(List<Point> stones) {
    if (!stones.isEmpty()) {
      Point first = stones.get(0);
      Point last = stones.get(stones.size() - 1);
      add(
          "<line class=\"win\" x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke=\"%s\" stroke-width=\"8\"/>",
          at(first.col()), at(first.row()), at(last.col()), at(last.row()), MARK);
    }
  }

  private void ring(Point stone) {
    add(
        "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"%s\" stroke-width=\"4\"/>",
        at(stone.col()), at(stone.row()), STONE_RADIUS, MARK);
  }

  private void text(Point point, String text, String fill, int fontSize) {
    add(
        "<text x=\"%d\" y=\"%d\" dy=\".35em\" font-size=\"%d\" fill=\"%s\">%s</text>",
        at(point.col()), at(point.row()), fontSize, fill, text);
  }

  private String end() {
    return svg.append("</svg>\n").toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be core's only dependency.
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }

  private static int at(int line) {
    return MARGIN + (line - 1) * CELL;
  }

  private static String escape(String text) {
    // XML has no way at all to write the last three kinds.
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\p{Cs}\\x{FFFE}\\x{FFFF}]", "?");
  }
}
