package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.core.format.FormatException.Code;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * SGF as decoded pieces, whatever the length of its lines. A piece ends with a line end, a "(" or a
 * "]". Each of those bytes ends a character in any charset that SGF is written in, so a piece
 * decodes alone, and each tree can state a charset of its own.
 */
final class SgfText {
  /** How far {@link #lookingAt} sees. */
  private static final int LOOKAHEAD = 1024;

  private static final Pattern CHARSET =
      Pattern.compile("(?<![A-Z])CA\\s*+\\[\\s*+([\\w.:-]{1,40}+)\\s*+]");

  private final TextLines lines;

  /** What has been read, not yet decoded; the pieces before {@link #at} have been given out. */
  private final StringBuilder raw = new StringBuilder();

  private int at;
  private int line;
  private int column;
  private String piece = "\n";

  SgfText(TextLines lines) {
    this.lines = lines;
    this.line = lines.number();
  }

  /** Null after the last. */
  @Nullable String next() {
    if (at > LOOKAHEAD && 2 * at > raw.length()) {
      raw.delete(0, at);
      at = 0;
    }
    if (!has(at)) {
      return null;
    }
    boolean newLine = piece.endsWith("\n");
    line += newLine ? 1 : 0;
    column = newLine ? 1 : column + piece.length();
    int from = at;
    for (boolean ended = false; !ended && has(at); ) {
      char c = raw.charAt(at++);
      ended = c == ']' || c == '(' || c == '\n';
      if (at - from > TextLines.MAX_LINE_BYTES) {
        throw new FormatException(
            Code.OVER_LIMIT,
            "A value may have up to " + TextLines.MAX_LINE_BYTES + " bytes in a line.",
            line,
            column);
      }
    }
    piece = lines.take(raw.substring(from, at), line);
    return piece;
  }

  /** A word that stands at this index of the last piece. */
  Token token(String word, int index) {
    return new Token(word, line, column + index);
  }

  /** Whether the pieces to come start with this, which must be ASCII. */
  boolean lookingAt(Pattern pattern) {
    int end = has(at + LOOKAHEAD) ? at + LOOKAHEAD : raw.length();
    return pattern.matcher(raw).region(at, end).lookingAt();
  }

  /**
   * After a tree's "(", goes on in the charset of its first node. Earlier text is no part of it.
   */
  void beginTree() {
    Matcher stated = CHARSET.matcher(raw.substring(at, endOfRoot()));
    lines.state(stated.find() ? stated.group(1) : UTF_8.name());
    lines.takeUndecoded(line);
  }

  private int endOfRoot() {
    boolean inValue = false;
    boolean begun = false;
    int end = at;
    for (; end - at < TextLines.MAX_LINE_BYTES && has(end); end++) {
      char c = raw.charAt(end);
      if (inValue) {
        end += c == '\\' && has(end + 1) ? 1 : 0;
        inValue = c != ']';
      } else if (c == '(' || c == ')' || (c == ';' && begun)) {
        break;
      } else {
        inValue = c == '[';
        begun |= inValue;
      }
    }
    return end;
  }

  private boolean has(int index) {
    while (index >= raw.length()) {
      RawLines.Part part = lines.nextPart();
      if (part == null) {
        return false;
      }
      raw.append(part.text()).append(part.ended() ? "\n" : "");
    }
    return true;
  }
}
