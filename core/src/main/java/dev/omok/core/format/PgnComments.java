package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One PGN record's comments in braces, which may run over lines, and its glyphs like $1. */
final class PgnComments {
  private static final Pattern GLYPH = Pattern.compile("\\$\\d{1,3}+");

  private final boolean wanted;
  private final Queue<Token> onThisLine =
      new PriorityQueue<>(Comparator.comparingInt(Token::column));
  private final SortedMap<Integer, StringBuilder> byWordsBefore = new TreeMap<>();
  private int keptLength;
  private @Nullable Token pastLimit;
  private @Nullable Token open;
  private @Nullable Token unclosed;

  /**
   * @param wanted false if they are only to be told from the moves
   */
  PgnComments(boolean wanted) {
    this.wanted = wanted;
  }

  boolean isOpen() {
    return open != null;
  }

  /** The line with spaces in their place, so that every move keeps its column. */
  String removed(String line, int number) {
    char[] chars = line.toCharArray();
    int start = 0;
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c == '{') {
        // Comments do not nest: the one before has lost its brace, and swallowed moves.
        unclosed = unclosed == null ? open : unclosed;
        open = new Token("{", number, i + 1);
        start = i + 1;
      }
      if (open != null) {
        chars[i] = ' ';
        if (c == '}') {
          found(line.substring(start, i), number, start);
          open = null;
        }
      }
    }
    if (open != null) {
      found(line.substring(start), number, start);
    }
    return GLYPH
        .matcher(new String(chars))
        .replaceAll(
            glyph -> {
              found(glyph.group(), number, glyph.start() + 1);
              return " ".repeat(glyph.group().length());
            });
  }

  private void found(String text, int line, int column) {
    if (wanted && !text.isBlank()) {
      onThisLine.add(new Token(text.strip(), line, column));
    }
  }

  /** Keeps what stands before this column of the line, as following so many of the list's words. */
  void keepBefore(int column, int words) {
    while (!onThisLine.isEmpty() && onThisLine.element().column() < column) {
      Token comment = onThisLine.remove();
      if (keptLength + comment.text().length() > NodeTable.MAX_TEXT) {
        pastLimit = pastLimit == null ? comment : pastLimit;
      } else {
        keptLength += comment.text().length() + 1;
        StringBuilder text = byWordsBefore.computeIfAbsent(words, first -> new StringBuilder());
        text.append(text.isEmpty() ? "" : "\n").append(comment.text());
      }
    }
  }

  /** What was kept, given the number of moves among so many words. */
  List<Remark> remarks(IntUnaryOperator plyAfter) {
    return byWordsBefore.entrySet().stream()
        .map(
            at -> new Remark(plyAfter.applyAsInt(at.getKey()), at.getValue().toString(), List.of()))
        .toList();
  }

  /**
   * Ends a move list, and says why it cannot be trusted, if it cannot.
   *
   * @param hasResult whether a result ended the list, after which a comment may stay open
   */
  @Nullable FormatException endList(boolean hasResult) {
    Token brace = unclosed == null && !hasResult ? open : unclosed;
    open = null;
    unclosed = null;
    if (brace != null) {
      return brace.error(Code.BAD_RECORD, "This { is never closed.");
    }
    return pastLimit == null
        ? null
        : pastLimit.error(
            Code.OVER_LIMIT,
            "A game's comments may have up to " + NodeTable.MAX_TEXT + " characters.");
  }
}
