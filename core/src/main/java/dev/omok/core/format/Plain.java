package dev.omok.core.format;

/** Undoes what keyboards and word processors do to ASCII, keeping every character's column. */
public final class Plain {
  /** The distance from a full-width character down to its ASCII twin. */
  private static final int FULL_WIDTH_OFFSET = '！' - '!';

  /** Ends a file saved by an old DOS or Windows program. */
  private static final char CONTROL_Z = 0x1A;

  /** Letters and a braille pattern that are drawn as nothing. */
  private static final String FILLERS = "\u115F\u1160\u2800\u3164\uFFA0";

  private Plain() {}

  /** The line with plain spaces, quotes and dashes, and with ASCII for full-width characters. */
  public static String text(String line) {
    char[] chars = null;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c > '~' || c == CONTROL_Z) {
        chars = chars == null ? line.toCharArray() : chars;
        chars[i] = character(c);
      }
    }
    return chars == null ? line : new String(chars);
  }

  /** The text with a question mark for each character that {@link #isInvisible} is true of. */
  public static String visible(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    text.codePoints().forEach(c -> shown.appendCodePoint(isInvisible(c) ? '?' : c));
    return shown.toString();
  }

  /** Whether a character hides, or acts on a terminal: an escape, a change of direction. */
  public static boolean isInvisible(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR,
          Character.SURROGATE ->
          true;
      default -> codePoint > '~' && FILLERS.indexOf(codePoint) >= 0;
    };
  }

  /** A space of any width, or a character that does not show. */
  static boolean isSpace(char c) {
    return Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || c == CONTROL_Z;
  }

  private static char character(char c) {
    if (c >= '！' && c <= '～') {
      return (char) (c - FULL_WIDTH_OFFSET);
    }
    if (isSpace(c)) {
      return ' ';
    }
    return switch (c) {
      case '“', '”' -> '"';
      case '‘', '’' -> '\'';
      case '–', '—', '−' -> '-';
      case '、' -> ',';
      default -> c;
    };
  }
}
