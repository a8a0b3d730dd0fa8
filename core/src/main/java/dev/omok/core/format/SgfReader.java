package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Walks SGF trees, following the first variation at each fork. */
final class SgfReader implements EntryReader {
  /** More than a fork at every move of a game that fills the largest board. */
  private static final int MAX_NESTING = 1000;

  private final SgfTokens tokens;
  private final Hints hints;

  SgfReader(TextLines lines, Hints hints) {
    this.tokens = new SgfTokens(lines);
    this.hints = hints;
  }

  @Override
  public @Nullable Entry next() {
    Token opening = tokens.nextTree();
    if (opening == null) {
      return null;
    }
    SgfGame game = new SgfGame();
    // The tree is read to its end even after a fault, so that the next one starts cleanly.
    FormatException fault = null;
    boolean mainLine = true;
    String property = "";
    for (int depth = 1; depth > 0; ) {
      Token token = tokens.next();
      if (token == null || (token.text().equals("(") && tokens.backUpIfNewGame())) {
        throw fault != null
            ? fault
            : opening.error(Code.BAD_RECORD, "This ( is never closed; the file may be cut off.");
      }
      char first = token.text().charAt(0);
      if (first == '(' && ++depth > MAX_NESTING) {
        throw token.error(Code.OVER_LIMIT, "Variations may nest up to " + MAX_NESTING + " deep.");
      } else if (first == ')') {
        depth--;
        mainLine = false;
      }
      if (mainLine && fault == null) {
        fault = take(token, property, game);
      }
      property = first == '[' ? property : Character.isLetterOrDigit(first) ? token.text() : "";
    }
    if (fault != null) {
      throw fault;
    }
    return new Entry.Game(game.build(hints), opening.line());
  }

  private static @Nullable FormatException take(Token token, String property, SgfGame game) {
    char first = token.text().charAt(0);
    if (first == '[' && !property.isEmpty()) {
      try {
        game.add(
            name(property),
            new Token(token.text().substring(1).strip(), token.line(), token.column() + 1));
        return null;
      } catch (FormatException e) {
        return e;
      }
    }
    return Character.isLetterOrDigit(first) || first == '(' || first == ';'
        ? null
        : token.error(Code.BAD_RECORD, "A property such as B[hh] should stand here.");
  }

  /** Old files pad names with small letters, as in "PlayerBlack"; hand-typed ones use no others. */
  private static String name(String property) {
    String capitals = property.length() == 1 ? "" : property.replaceAll("[a-z]", "");
    return capitals.isEmpty() ? property.toUpperCase(Locale.ROOT) : capitals;
  }
}
