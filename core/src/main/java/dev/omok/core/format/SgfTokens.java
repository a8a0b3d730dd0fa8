package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits SGF into its three punctuation marks, property names and values. */
final class SgfTokens {
  /** A longer value is cut just past this. Written out again, this much still fits on a line. */
  static final int MAX_VALUE = 250_000;

  private static final int END = -1;

  /** A node that starts with a property which only a game's first node has. */
  private static final Pattern ROOT = Pattern.compile("\\s*+;\\s*+(GM|FF|SZ|CA|AP)\\[");

  private final TextLines lines;
  private String text = "";

  /** The index of the next character. The line's length stands for its line end. */
  private int at = 1;

  SgfTokens(TextLines lines) {
    this.lines = lines;
  }

  /** Moves past any other text and into the next tree. Gives its opening bracket, or null. */
  @Nullable Token nextTree() {
    for (int c = peek(); c != END; c = peek()) {
      Token here = here("(");
      at++;
      if (c == '(' && skipSpace() == ';') {
        return here;
      }
    }
    return null;
  }

  /**
   * The next of "(", ")", ";", a name, or a value, which keeps its "[" in front and has its escapes
   * undone. Null at the end of the input.
   */
  @Nullable Token next() {
    int c = skipSpace();
    if (c == END) {
      return null;
    }
    Token start = here(String.valueOf((char) c));
    at++;
    if (c == '[') {
      return value(start);
    }
    while (Character.isLetterOrDigit(c)
        && at < text.length()
        && Character.isLetterOrDigit(peek())) {
      at++;
    }
    return new Token(text.substring(start.column() - 1, at), start.line(), start.column());
  }

  /** If the "(" just read opens a new game and not a variation, goes back to before it. */
  boolean backUpIfNewGame() {
    boolean root = ROOT.matcher(text).region(at, text.length()).lookingAt();
    at -= root ? 1 : 0;
    return root;
  }

  private Token value(Token bracket) {
    StringBuilder value = new StringBuilder("[");
    boolean escaped = false;
    for (int c = peek(); c != END; c = peek()) {
      at++;
      if (c == ']' && !escaped) {
        return new Token(value.toString(), bracket.line(), bracket.column());
      }
      boolean dropped = escaped ? c == '\n' : c == '\\';
      if (!dropped && value.length() <= MAX_VALUE + 1) {
        value.append((char) c);
      }
      escaped = !escaped && c == '\\';
    }
    throw bracket.error(Code.BAD_RECORD, "This [ is never closed; the file may be cut off.");
  }

  private int skipSpace() {
    int c = peek();
    while (c != END && (Character.isWhitespace(c) || Plain.isSpace((char) c))) {
      at++;
      c = peek();
    }
    return c;
  }

  private int peek() {
    if (at > text.length()) {
      String line = lines.next();
      if (line == null) {
        return END;
      }
      text = line;
      at = 0;
    }
    return at < text.length() ? text.charAt(at) : '\n';
  }

  private Token here(String word) {
    return new Token(word, lines.number(), at + 1);
  }
}
