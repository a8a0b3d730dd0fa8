package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.board.Board;
import dev.omok.core.board.Named;
import dev.omok.core.format.FormatException.Code;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Consumer;

/** The formats that can be written. All but {@link #LIB} are text, to be saved as UTF-8. */
public enum Format implements Named {
  SGF("application/x-go-sgf", "sgf"),
  /** Piskvork's format. */
  PSQ("text/plain", "psq"),
  /** Move text, such as "h8 i9". */
  MOVES("text/plain", "txt"),
  /** The last position as rows of 0, 1 and 2. */
  GRID("text/plain", "txt"),
  /** A diagram with move numbers and the winning line. */
  SVG("image/svg+xml", "svg"),
  /** Move text with the result, under a line that gives the rule, the size and the opening. */
  TEXT("text/plain", "txt"),
  /** A RenLib library. */
  LIB("application/octet-stream", "lib");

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

  /** False for a format that only {@link #write(Entry, Charset, OutputStream)} can write. */
  public boolean isText() {
    return this != LIB;
  }

  /** Text is always UTF-8, but a library's comments may be in any charset that Java can write. */
  public boolean canWriteIn(Charset charset) {
    return charset.equals(UTF_8) || (!isText() && charset.canEncode());
  }

  /** Whether the format has a place for variations and comments. */
  public boolean holdsTrees() {
    return this == SGF || this == LIB;
  }

  /** Whether a file of this format has room for more than one game or board. */
  public boolean holdsSeveral() {
    return this != SVG && this != LIB;
  }

  /**
   * A game in this format.
   *
   * @throws FormatException if the format cannot hold it, as .psq cannot hold a pass
   */
  public String write(GameRecord game) {
    return write(new Entry.Game(game, 1));
  }

  /**
   * A board or game in this format. A board becomes SGF as set-up stones.
   *
   * @throws FormatException if the format cannot hold it, or it is unreadable
   */
  public String write(Entry entry) {
    StringBuilder text = new StringBuilder();
    write(entry, text::append);
    return text.toString();
  }

  /**
   * Writes a board or game to a stream, piece by piece, and leaves the stream open.
   *
   * @param comments the charset of a library's comments; text is always UTF-8
   * @throws FormatException as {@link #write(Entry)} does, before anything is written
   * @throws UncheckedIOException if the stream fails
   */
  public void write(Entry entry, Charset comments, OutputStream out) {
    write(entry, comments, piece -> send(piece, out));
  }

  void write(Entry entry, Charset comments, Consumer<byte[]> out) {
    if (this == LIB) {
      checkDecoded(entry);
      out.accept(RenLibWriter.write(asGame(entry).asTree(), comments, entry.line()));
    } else {
      write(entry, piece -> out.accept(piece.getBytes(UTF_8)));
    }
  }

  private void write(Entry entry, Consumer<String> out) {
    if (entry instanceof Entry.Position position && (this == GRID || this == SVG)) {
      Board board = position.board();
      out.accept(this == GRID ? GridWriter.write(board) : SvgWriter.write(board, position.judge()));
      return;
    }
    checkDecoded(entry);
    Entry game = asGame(entry);
    switch (this) {
      case SGF -> SgfWriter.write(game.asTree(), entry.line(), out);
      case PSQ -> out.accept(PsqWriter.write(game.asGame(), entry.line()));
      case MOVES, TEXT -> out.accept(MoveTextWriter.write(game.asGame(), this, entry.line()));
      case GRID -> out.accept(GridWriter.write(game.asGame().replay().board()));
      case SVG -> out.accept(SvgWriter.write(game.asGame().replay()));
      case LIB -> throw cannotHold("its bytes in a string; write it to a stream", entry.line());
    }
  }

  /** Once some of a game's text has failed to decode, none of it but ASCII can be trusted. */
  private void checkDecoded(Entry entry) {
    if (!(entry instanceof Entry.Game read) || !Undecoded.isIn(entry)) {
      return;
    }
    GameRecord game = read.game();
    String facts =
        switch (this) {
          case SGF -> game.names().text() + game.info().text();
          case PSQ, SVG -> game.names().text();
          case MOVES, GRID, TEXT, LIB -> "";
        };
    if (!Decoding.isAscii(facts) || (holdsTrees() && !read.asTree().nodes().isAscii())) {
      throw new FormatException(
          Code.WRONG_CHARSET,
          "This game's names or comments did not decode, and would be written damaged. "
              + Undecoded.ADVICE,
          entry.line(),
          1);
    }
  }

  /** In SGF, a board is a game of set-up stones. */
  private Entry asGame(Entry entry) {
    if (!(entry instanceof Entry.Position position)) {
      return entry;
    }
    Board board = position.board();
    if (this != SGF) {
      throw cannotHold("a board without the order of its moves", entry.line());
    }
    if (board.rows() != board.cols() || board.rows() < GameRecord.MIN_SIZE) {
      throw cannotHold(
          "a board that is not a square of at least " + GameRecord.MIN_SIZE, entry.line());
    }
    return new Entry.Game(
        new GameRecord(board, position.rule(), List.of(), Names.UNKNOWN, null), entry.line());
  }

  static void send(byte[] bytes, OutputStream out) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  FormatException cannotHold(String what, int line) {
    return new FormatException(
        Code.UNWRITABLE, "The format " + id() + " cannot hold " + what + ".", line, 1);
  }
}
