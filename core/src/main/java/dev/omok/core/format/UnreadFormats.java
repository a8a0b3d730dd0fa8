package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Refuses by name the formats that are known but not read, so that none is taken for a board. */
final class UnreadFormats {
  /** Control characters that no text has, but that most other files have near their start. */
  private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08]");

  private static final Pattern BDT =
      Pattern.compile("[^=\\[]{0,100}+=\\[[^,]*+,[^,]*+,[^,]?+,\\p{XDigit}*+,");
  private static final Pattern OTHER_GAME =
      Pattern.compile("\\s*+\\{\\s*+\\[(C6|[A-Z]{2,4})]\\s*+\\[");
  private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(\\?xml|!doctype|html|svg)");
  private static final Pattern OFFSETS =
      Pattern.compile("\\s*+-?\\d{1,2},-?\\d{1,2}(?:, -?\\d{1,2},-?\\d{1,2}){1,100}+,?\\s*+");

  /** Two coordinates, and perhaps a time. */
  private static final Pattern PAIR =
      Pattern.compile("[\\s(]*+(\\d{1,2})[\\s,;]++(\\d{1,2})(?:,\\d++)?+[\\s),;]*+");

  /** Fewer pairs could be a board's size above rows with slips. */
  private static final int MIN_PAIRS = 3;

  private UnreadFormats() {}

  static void refuseBinary(List<String> head, TextLines lines) {
    FileSignature signature = lines.signature();
    String detail =
        (signature == null ? "This is not a text file" : "This is " + signature.description())
            + ". Save a spreadsheet as CSV and a game as SGF, and unpack an archive first."
            + (signature == null
                ? " For UTF-16 without a byte-order mark, give --charset UTF-16LE or UTF-16BE."
                : "");
    for (int i = 0; i < head.size(); i++) {
      Matcher control = BINARY.matcher(head.get(i));
      if (control.find()) {
        throw new FormatException(
            Code.NOT_TEXT, detail, lines.number() + i + 1, control.start() + 1);
      }
    }
    if (signature != null) {
      throw new FormatException(Code.NOT_TEXT, detail, 1, 1);
    }
  }

  /**
   * @param grid whether some line could be a board's row
   */
  static void refuseText(List<String> head, int linesBefore, boolean grid) {
    long filled = head.stream().filter(line -> !line.isBlank()).count();
    boolean offsets = 2 * head.stream().filter(OFFSETS.asMatchPredicate()).count() > filled;
    boolean pairs = !grid && isListOfPairs(head, filled);
    for (int i = 0; i < head.size(); i++) {
      String line = head.get(i);
      String name = null;
      if (offsets && OFFSETS.matcher(line).matches()) {
        name = "a list of Gomocup openings, as offsets from the centre";
      } else if (pairs && PAIR.matcher(line).matches()) {
        name = "a list of moves as pairs of numbers, as in Gomotur's .rec";
      } else if (!grid) {
        name = markedBy(line, i == 0);
      }
      if (name != null) {
        throw new FormatException(
            Code.UNSUPPORTED_FORMAT,
            "This is " + name + ", which is not read. Give SGF, or moves such as h8 i9.",
            linesBefore + i + 1,
            1);
      }
    }
  }

  private static @Nullable String markedBy(String line, boolean first) {
    if (BDT.matcher(line).lookingAt()) {
      return "a BDT database";
    }
    if (OTHER_GAME.matcher(line).lookingAt()) {
      return "a record in the style of C5 but of another game";
    }
    return first && MARKUP.matcher(line).lookingAt() ? "HTML, SVG, or XML other than RIF's" : null;
  }

  /** Cells go up to 2, so a narrow board has larger numbers only in its labels. */
  private static boolean isListOfPairs(List<String> head, long filled) {
    List<Matcher> pairs = head.stream().map(PAIR::matcher).filter(Matcher::matches).toList();
    return pairs.size() >= MIN_PAIRS
        && 2L * pairs.size() >= filled
        && pairs.stream().anyMatch(pair -> Integer.parseInt(pair.group(1)) > 2)
        && pairs.stream().anyMatch(pair -> Integer.parseInt(pair.group(2)) > 2);
  }
}
