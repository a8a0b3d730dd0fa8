package dev.omok.core.format;

import dev.omok.core.board.Board;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException.Code;
import java.util.List;

/** The formats that can be written. Write their text as UTF-8. */
public enum Format implements Named {
  SGF("application/x-go-sgf", "sgf"),
  /** Piskvork's format. */
  PSQ("text/plain", "psq"),
  /** Move text, such as "h8 i9". */
  MOVES("text/plain", "txt"),
  /** The last position as rows of 0, 1 and 2. */
  GRID("text/plain", "txt"),
  /** A diagram with move numbers and the winning line. */
  SVG("image/svg+xml", "svg");

  private final String mediaType;
  private final String extension;

  Format(String mediaType, String extension) {
    this.mediaType = mediaType;
    this.extension = extension;
  }

  public String mediaType() {
    return mediaType;
  }

  /** How a file's name usually ends, without the dot. */
  public String extension() {
    return extension;
  }

  /**
   * A game in this format.
   *
   * @throws FormatException if the format cannot hold it, as .psq cannot hold a pass
   */
  public String write(GameRecord game) {
    return write(game, 1);
  }

  /**
   * A board or game in this format. A board becomes SGF as set-up stones.
   *
   * @throws FormatException if the format cannot hold it, or it is unreadable
   */
  public String write(Entry entry) {
    if (!(entry instanceof Entry.Position position)) {
      return write(entry.asGame(), entry.line());
    }
    Board board = position.board();
    if (this == GRID || this == SVG) {
      return this == GRID ? GridWriter.write(board) : SvgWriter.write(board, position.judge());
    }
    if (this != SGF) {
      throw cannotHold("a board without the order of its moves", entry.line());
    }
    if (board.rows() != board.cols() || board.rows() < GameRecord.MIN_SIZE) {
      throw cannotHold(
          "a board that is not a square of at least " + GameRecord.MIN_SIZE, entry.line());
    }
    return write(new GameRecord(board, position.rule(), List.of(), Names.UNKNOWN, null));
  }

  private String write(GameRecord game, int line) {
    return switch (this) {
      case SGF -> SgfWriter.write(game, line);
      case PSQ -> PsqWriter.write(game, line);
      case MOVES -> MoveTextWriter.write(game, line);
      case GRID -> GridWriter.write(game.replay().board());
      case SVG -> SvgWriter.write(game.replay());
    };
  }

  FormatException cannotHold(String what, int line) {
    return new FormatException(
        Code.UNWRITABLE, "The format " + id() + " cannot hold " + what + ".", line, 1);
  }
}
