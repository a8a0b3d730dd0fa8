package dev.omok.core.format;

import dev.omok.core.format.MoveWords.Kind;
import dev.omok.core.format.MoveWords.Word;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Tells a line of spoilt moves from a title. A title is passed over, so taking such a line for one
 * would drop stones in silence.
 */
final class Slips {
  /** A sign that is a word by itself: an ideograph, a kana or a Korean syllable. */
  private static final String WORD_SIGN = "[\\p{IsIdeographic}ぁ-ヿ가-힣]";

  private static final String LETTER = "(?:(?!" + WORD_SIGN + ")\\p{L})";

  /** Bytes that did not decode may be any word. */
  private static final Pattern PROSE =
      Pattern.compile(WORD_SIGN + "|\uFFFD|(\\p{L})(?!\\1\\1)\\p{L}{2}");

  private static final Pattern SHORT = Pattern.compile(LETTER + "{1,2}\\d*");
  private static final Pattern SMALL = Pattern.compile("\\p{Ll}{1,2}\\d*|" + LETTER + "\\d+");
  private static final Pattern NEAR_POINT =
      Pattern.compile("(?:\\p{Ll}{2}|" + LETTER + ")\\d{1,3}");

  /** Between them they have every code for full-width letters: GBK's and EUC-JP's are EUC-KR's. */
  private static final List<String> FULL_WIDTH_CHARSETS = List.of("EUC-KR", "Shift_JIS", "Big5");

  private Slips() {}

  /** Whether these are moves with a slip among them, such as "hh i9", wherever they stand. */
  static boolean areMoves(List<Word> words) {
    List<String> others = others(words);
    long moves = words.stream().filter(Word::isMove).count();
    if (moves == 0) {
      return !others.isEmpty() && others.size() == words.size() && allMatch(others, NEAR_POINT);
    }
    return moves > others.size()
        || allMatch(others, SMALL)
        || (moves == others.size() && others.stream().noneMatch(PROSE.asPredicate()));
  }

  /** Whether words without a move, such as "hh ii", are slips if moves come before them. */
  static boolean goOnWithMoves(List<Word> words) {
    return allMatch(others(words), words.size() == 1 ? SHORT : SMALL);
  }

  /** Whether a word in small letters stands where a move should, as in "oops i9". */
  static boolean opensWithStrayWord(List<Word> words) {
    return Character.isLowerCase(words.get(0).token().text().charAt(0))
        && words.stream().filter(Word::isMove).count() >= others(words).size();
  }

  /**
   * Whether a line's bytes are moves in full-width letters. No charset is chosen by this: the game
   * is refused until the caller names one.
   */
  static boolean areMovesInAnotherCharset(byte[] line) {
    return FULL_WIDTH_CHARSETS.stream()
        .filter(Charset::isSupported)
        .map(name -> MoveWords.split(new String(line, Charset.forName(name)), 1))
        .anyMatch(words -> words.stream().anyMatch(Word::isMove) && areMoves(words));
  }

  private static List<String> others(List<Word> words) {
    return words.stream()
        .filter(word -> word.kind() == Kind.OTHER)
        .map(word -> word.token().text())
        .toList();
  }

  private static boolean allMatch(List<String> words, Pattern pattern) {
    return words.stream().allMatch(pattern.asMatchPredicate());
  }
}
