package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Walks SGF trees. The first variation at each fork is the game. */
final class SgfReader implements EntryReader {
  /** More than a fork at every move of a game that fills the largest board. */
  private static final int MAX_NESTING = 1000;

  private final SgfTokens tokens;
  private final Hints hints;

  /** Whether the last tree was so broken that its brackets may have closed before its end. */
  private boolean endInDoubt;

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
    SgfTree tree = hints.maxTreeNodes() == 0 ? null : new SgfTree(hints.maxTreeNodes());
    // The tree is read to its end even after a fault, so that the next one starts cleanly.
    endInDoubt = endInDoubt && tokens.moveIsNext();
    FormatException fault =
        endInDoubt
            ? opening.error(Code.BAD_RECORD, "This may be a variation of the broken game above it.")
            : null;
    if (tree != null && tokens.skipSpace() != ';') {
      tree.punctuate(new Token(";", opening.line(), opening.column()));
    }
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
      FormatException swallowed = tokens.swallowed();
      endInDoubt |= swallowed != null || (mainLine && isStray(first, property));
      if (fault == null) {
        fault = swallowed != null ? swallowed : take(token, property, mainLine ? game : null, tree);
      }
      if (fault != null && fault.code() == Code.OVER_LIMIT) {
        throw fault;
      }
      if (first != '[') {
        property = Character.isLetterOrDigit(first) ? name(token.text()) : "";
      }
    }
    Token stray = tokens.strayMove();
    if (stray != null) {
      endInDoubt = true;
      throw fault != null
          ? fault
          : stray.error(Code.BAD_RECORD, "This move follows the game's closing bracket.");
    }
    if (fault != null) {
      throw fault;
    }
    GameRecord record = game.build(hints);
    return new Entry.Game(
        record,
        opening.line(),
        game.provenance(hints),
        tree == null ? null : tree.build(record, game.fact("RE")));
  }

  /**
   * Gives a token to the game, which is null off the main line, and to the tree if it is wanted.
   */
  private static @Nullable FormatException take(
      Token token, String property, @Nullable SgfGame game, @Nullable SgfTree tree) {
    char first = token.text().charAt(0);
    try {
      if (first == '[' && !property.isEmpty()) {
        Token value = new Token(token.text().substring(1), token.line(), token.column() + 1);
        if (game != null) {
          game.add(property, new Token(value.text().strip(), value.line(), value.column()));
        }
        if (tree != null) {
          tree.add(property, value, game != null);
        }
      } else if (game != null && isStray(first, property)) {
        return token.error(Code.BAD_RECORD, "A property such as B[hh] should stand here.");
      } else if (tree != null) {
        tree.punctuate(token);
      }
      return null;
    } catch (FormatException e) {
      return e;
    }
  }

  /** Whether a token that starts so is no name, no punctuation, and no property's value. */
  private static boolean isStray(char first, String property) {
    return first == '['
        ? property.isEmpty()
        : !Character.isLetterOrDigit(first) && first != '(' && first != ';';
  }

  /** Old files pad names with small letters, as in "PlayerBlack"; hand-typed ones use no others. */
  private static String name(String property) {
    String capitals = property.length() == 1 ? "" : property.replaceAll("[a-z]", "");
    return capitals.isEmpty() ? property.toUpperCase(Locale.ROOT) : capitals;
  }
}
