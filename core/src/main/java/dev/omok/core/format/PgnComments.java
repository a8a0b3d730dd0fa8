package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The comments in braces of one PGN move list, which may run over lines, and its glyphs like $1.
 */
final class PgnComments {
  private static final Pattern GLYPH = Pattern.compile("\\$\\d{1,3}+");

  private @Nullable Token open;
  private @Nullable Token unclosed;

  boolean isOpen() {
    return open != null;
  }

  /** The line with spaces in their place, so that every move keeps its column. */
  String removed(String line, int number) {
    char[] chars = line.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c == '{') {
        // Comments do not nest: the one before has lost its brace, and swallowed moves.
        unclosed = unclosed == null ? open : unclosed;
        open = new Token("{", number, i + 1);
      }
      if (open != null) {
        chars[i] = ' ';
        open = c == '}' ? null : open;
      }
    }
    Matcher glyph = GLYPH.matcher(new String(chars));
    return glyph.replaceAll(found -> " ".repeat(found.group().length()));
  }

  /**
   * Why the list that has been read cannot be trusted, if it cannot.
   *
   * @param hasResult whether a result ended the list, after which a comment may stay open
   */
  @Nullable FormatException fault(boolean hasResult) {
    Token brace = unclosed == null && !hasResult ? open : unclosed;
    return brace == null ? null : brace.error(Code.BAD_RECORD, "This { is never closed.");
  }
}
