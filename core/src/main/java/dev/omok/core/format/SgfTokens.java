package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits SGF into its three punctuation marks, property names and values. */
final class SgfTokens {
  /** A longer value is cut just past this. Written out again, this much still fits on a line. */
  static final int MAX_VALUE = 250_000;

  /** A first node that lacks its semicolon: a property, and then another or the next node. */
  static final String BARE_ROOT = "\\s*+[A-Z]{1,2}+\\[[^]]{0,500}+]\\s*+(?:;|[A-Z]{1,2}+\\[)";

  private static final int END = -1;

  /** A node that starts with a property which only a game's first node has. */
  private static final Pattern ROOT = Pattern.compile("\\s*+;\\s*+(GM|FF|SZ|CA|AP)\\[");

  private static final Pattern NODE = Pattern.compile("\\s*+;");
  private static final Pattern BARE = Pattern.compile(BARE_ROOT);
  private static final Pattern MOVE = Pattern.compile("\\s*+;\\s*+[BW]\\s*+\\[");

  /**
   * The end of what stands before a "[" that is left open in a value, if that is a property's name:
   * one that places or judges stones, or any after a byte that may have hidden a "]".
   */
  private static final Pattern SWALLOWED =
      Pattern.compile(
          "(?:(?<![A-Z])(?:A?[BW]|SZ|RU)|(?:]|\\P{ASCII})[\\s();]*+[A-Z]{1,2})\\s*+\\z");

  /** Room for a name and the punctuation before it. */
  private static final int NAME_CONTEXT = 40;

  private final SgfText source;
  private String text = "";
  private int at;
  private @Nullable Token swallowing;

  SgfTokens(TextLines lines) {
    this.source = new SgfText(lines);
  }

  /** Moves past any other text and into the next tree. Gives its opening bracket, or null. */
  @Nullable Token nextTree() {
    for (int c = peek(); c != END; c = peek()) {
      if (text.charAt(at++) == '(') {
        Token opening = source.token("(", at - 1);
        if (source.lookingAt(NODE) || source.lookingAt(BARE)) {
          source.beginTree();
          return opening;
        }
        // Its semicolon may follow a kind of space that only shows once it is decoded.
        if (skipSpace() == ';') {
          return opening;
        }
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
    int start = at++;
    if (c == '[') {
      return value(source.token("[", start));
    }
    while (Character.isLetterOrDigit(c)
        && at < text.length()
        && Character.isLetterOrDigit(peek())) {
      at++;
    }
    return source.token(text.substring(start, at), start);
  }

  /** If the "(" just read opens a new game and not a variation, goes back to before it. */
  boolean backUpIfNewGame() {
    boolean root = source.lookingAt(ROOT);
    at -= root ? 1 : 0;
    return root;
  }

  /** After a "(", whether its first node is a move, as a variation's is. */
  boolean moveIsNext() {
    return source.lookingAt(MOVE);
  }

  /** After a ")", the place of a move that follows it, or null. */
  @Nullable Token strayMove() {
    while (skipSpace() == ')') {
      at++;
    }
    return MOVE.matcher(text).region(at, text.length()).lookingAt() ? source.token(";", at) : null;
  }

  /** The fault of the value just read, if it has run on into the next property. */
  @Nullable FormatException swallowed() {
    Token value = swallowing;
    swallowing = null;
    return value == null
        ? null
        : value.error(
            Code.BAD_RECORD,
            "This value has swallowed its closing bracket and "
                + value.quoted()
                + " after it. Add the bracket, or check the file's charset.");
  }

  private Token value(Token bracket) {
    StringBuilder value = new StringBuilder("[");
    boolean escaped = false;
    int open = 0;
    for (int c = peek(); c != END; c = peek()) {
      at++;
      if (c == ']' && !escaped) {
        checkClosed(value, open, bracket);
        return new Token(value.toString(), bracket.line(), bracket.column());
      }
      if (value.length() > MAX_VALUE + 1 + 2 * NAME_CONTEXT) {
        // Only the end of what is past the limit is kept, to be checked.
        value.delete(MAX_VALUE + 1, MAX_VALUE + 1 + NAME_CONTEXT);
        open = open > MAX_VALUE + NAME_CONTEXT ? open - NAME_CONTEXT : 0;
      }
      open = c == ']' ? 0 : c == '[' && !escaped ? value.length() : open;
      if (escaped ? c != '\n' : c != '\\') {
        value.append((char) c);
      }
      escaped = !escaped && c == '\\';
    }
    throw bracket.error(Code.BAD_RECORD, "This [ is never closed; the file may be cut off.");
  }

  /**
   * @param open the index of a "[" that is neither escaped nor closed, or 0
   */
  private void checkClosed(StringBuilder value, int open, Token bracket) {
    if (open == 0) {
      return;
    }
    String before = value.substring(Math.max(1, open - NAME_CONTEXT), open);
    if (SWALLOWED.matcher(before).find()) {
      String name = before.strip().replaceFirst("(?s).*?([A-Z]{1,2})$", "$1");
      swallowing = new Token(name + value.substring(open) + "]", bracket.line(), bracket.column());
    }
  }

  /** The next character that is not space, without moving past it. */
  int skipSpace() {
    int c = peek();
    while (c != END && (Character.isWhitespace(c) || Plain.isSpace((char) c))) {
      at++;
      c = peek();
    }
    return c;
  }

  private int peek() {
    while (at == text.length()) {
      String piece = source.next();
      if (piece == null) {
        return END;
      }
      text = piece;
      at = 0;
    }
    return text.charAt(at);
  }
}
