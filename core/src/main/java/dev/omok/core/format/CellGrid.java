package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Color;
import dev.omok.core.rules.Rule;
import dev.omok.core.rules.Verdict;
import dev.omok.core.rules.Warning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board whose cells another parser has already cut out, as JSON's are. They may be spelt in any
 * way that a grid's may, and an empty text is an empty point.
 */
public final class CellGrid {
  private final List<List<Token>> rows = new ArrayList<>();

  /** Adds a cell to the last row, or to the next: {@code row} counts from 0. */
  public void add(int row, String text, int line, int column) {
    if (row == rows.size()) {
      rows.add(new ArrayList<>());
    }
    rows.get(row).add(new Token(Plain.text(text).replace('\uFE0F', ' ').strip(), line, column));
  }

  /**
   * The board, which must have a cell and be no larger than {@link Board#MAX_SIZE}.
   *
   * @param stated the rule that the input names
   * @throws FormatException for a cell that is unknown or does not belong, or a ragged row
   */
  public Entry.Position position(Hints hints, @Nullable Rule stated, int line) {
    List<Row> board = rows.stream().map(cells -> Row.of(cells, line)).toList();
    return position(board, rows.get(0).size(), hints, stated, line);
  }

  static Entry.Position position(
      List<Row> rows, int width, Hints hints, @Nullable Rule stated, int line) {
    long[] bits = new long[rows.size()];
    boolean clean = true;
    for (int i = 0; i < bits.length; i++) {
      bits[i] = rows.get(i).bits(i + 1, width);
      clean &= rows.get(i).isClean();
    }
    Entry.Position read =
        Entry.Position.of(Board.ofBits(bits, bits.length, width), hints, stated, line);
    if (clean) {
      return read;
    }
    Alphabet alphabet = new Alphabet(rows.stream().map(Row::cells).toList());
    alphabet.check();
    return alphabet.isNoughtsAndCrosses() ? coloured(read, hints.black()) : read;
  }

  /** The board was read with X as Black, which is only a custom. */
  private static Entry.Position coloured(Entry.Position read, Hints.@Nullable Letter black) {
    Board board = read.board();
    if (black == Hints.Letter.O) {
      return new Entry.Position(swapped(board), read.rule(), read.line(), read.provenance());
    }
    if (black != null || board.stones(Color.WHITE).size() <= board.stones(Color.BLACK).size()) {
      return read;
    }
    Verdict other = read.rule().judge(swapped(board));
    Verdict verdict = read.rule().judge(board);
    if (other.winner().equals(verdict.winner()) && other.forbidden().equals(verdict.forbidden())) {
      return read;
    }
    Warning doubt =
        new Warning(
            "o-may-be-black",
            "O has more stones than X, so O may be Black; then "
                + other.winner().map(Color::id).orElse("nobody")
                + " wins. Say which is Black with the option \"black\": x or o.");
    return new Entry.Position(board, read.rule(), read.line(), read.provenance().with(doubt));
  }

  private static Board swapped(Board board) {
    long[] bits = new long[board.rows()];
    Arrays.setAll(bits, row -> Long.rotateLeft(board.bits(row + 1), Board.WHITE_SHIFT));
    return Board.ofBits(bits, board.rows(), board.cols());
  }
}
