package dev.omok.core.format;

import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of a move list, as move text and PlayOK write it. */
final class MoveWords {
  /** What a word is. */
  enum Kind {
    RESULT("1/2-1/2|1-0|0-1|\\*"),
    NUMBER("\\d++[.):]*+"),
    PASS("--|pass"),
    CHOICE("black|white"),
    POINT("[a-z]\\d{1,2}+(?!\\d)"),
    OTHER("[^\\s,;]++");

    private final String pattern;

    Kind(String pattern) {
      this.pattern = pattern;
    }
  }

  record Word(Kind kind, Token token) {
    boolean isMove() {
      return kind == Kind.POINT || kind == Kind.PASS;
    }

    /** The column of a point, from 1. */
    int col() {
      return Character.toLowerCase(token.text().charAt(0)) - 'a' + 1;
    }

    /** The row of a point, from 1 at the bottom. */
    int rank() {
      return Integer.parseInt(token.text().substring(1));
    }

    Point point(int size) {
      return new Point(size + 1 - rank(), col());
    }

    FormatException notAMove() {
      return token.error(
          Code.BAD_RECORD,
          token.quoted()
              + " is not a move; write a column's letter and a row's number, such as h8.");
    }
  }

  private static final List<Kind> KINDS = List.of(Kind.values());

  /** Separators, or else one group for each kind. */
  private static final Pattern WORD =
      Pattern.compile(
          KINDS.stream()
              .map(kind -> "(" + kind.pattern + ")")
              .collect(Collectors.joining("|", "(?:[\\s,;_\"'\\[\\]>]|-(?!-)|→)|", "")),
          Pattern.CASE_INSENSITIVE);

  private static final Pattern OPENING =
      Pattern.compile(
          "(?i)[\\s\"'\\[]*+(\\d++[.):\\s]++)?([a-z][1-9]\\d?+(?![\\d.+])|pass(?!\\p{L}))");

  /** It has no {@code \b}, which at every combining accent looks back over all those before it. */
  private static final Pattern TWO_MOVES =
      Pattern.compile("(?i)(?<![\\p{L}\\d])[a-z][1-9]\\d?+[\\s,_]*+[a-z][1-9]\\d?+(?![\\p{L}\\d])");

  /** What may stand before the moves on their line, such as "Game 2:". */
  private static final Pattern CAPTION = Pattern.compile("\\s*+\\p{L}{2}[^:]{0,40}:");

  private MoveWords() {}

  /** A line's words, up to the most that a game with its move numbers can have. */
  static List<Word> split(String line, int number) {
    List<Word> words = new ArrayList<>();
    String plain = Plain.text(line);
    Matcher caption = CAPTION.matcher(plain);
    boolean captioned = caption.lookingAt() && !TWO_MOVES.matcher(caption.group()).find();
    Matcher word = WORD.matcher(plain).region(captioned ? caption.end() : 0, plain.length());
    while (words.size() <= 2 * GameRecord.MAX_MOVES + 1 && word.find()) {
      for (int group = 1; group <= KINDS.size(); group++) {
        if (word.start(group) >= 0) {
          words.add(
              new Word(KINDS.get(group - 1), new Token(word.group(), number, word.start() + 1)));
        }
      }
    }
    if (!word.hitEnd() && words.size() > 2 * GameRecord.MAX_MOVES) {
      words.get(words.size() - 1).token().checkRoomAfter(GameRecord.MAX_MOVES);
    }
    return words;
  }

  /** Whether a line opens with a move, perhaps after its number, or has two moves in a row. */
  static boolean looksLikeMoves(CharSequence line) {
    return OPENING.matcher(line).lookingAt() || TWO_MOVES.matcher(line).find();
  }
}
