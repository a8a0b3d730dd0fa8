package dev.omok.core.format;

import dev.omok.core.board.Named;

/** Input that cannot be read, with the place and the cause; or a game that a format cannot hold. */
public final class FormatException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Enough of a wrong word to recognise it by. */
  private static final int QUOTED_LENGTH = 20;

  /** The cause, for programs. */
  public enum Code implements Named {
    EMPTY,
    NOT_TEXT,
    NO_BOARD,
    NO_GAME,
    BAD_CELL,
    RAGGED_ROW,
    BAD_SIZE,
    AMBIGUOUS,
    SEVERAL,
    BAD_JSON,
    UNKNOWN_RULE,
    BAD_RECORD,
    OVER_LIMIT,
    UNWRITABLE,
    UNSUPPORTED_FORMAT,
    WRONG_CHARSET
  }

  private final Code code;
  private final String detail;
  private final int line;
  private final int column;

  /** Lines, and characters within a line, count from 1. */
  public FormatException(Code code, String detail, int line, int column) {
    // Bad input is an answer, not a fault in the program, so it has no stack trace.
    super("line " + line + ", column " + column + ": " + detail, null, false, false);
    this.code = code;
    this.detail = detail;
    this.line = line;
    this.column = column;
  }

  public Code code() {
    return code;
  }

  /** A sentence that says what to change. The message is this with the place in front. */
  public String detail() {
    return detail;
  }

  public int line() {
    return line;
  }

  public int column() {
    return column;
  }

  /** A piece of the input as a detail shows it: in quotes, short, and safe for a terminal. */
  public static String quote(String text) {
    boolean cut = text.codePointCount(0, text.length()) > QUOTED_LENGTH;
    String shown =
        cut ? text.substring(0, text.offsetByCodePoints(0, QUOTED_LENGTH)) + "..." : text;
    return '"' + Plain.visible(shown) + '"';
  }
}
