package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one place that tells formats apart, by the first lines of an input. */
final class Detection {
  /** Room for a title and notes above the first board or game. */
  private static final int HEAD_LINES = 200;

  private static final int HEAD_CHARACTERS = 64 << 10;

  private static final Pattern SGF_TREE = Pattern.compile("\\(\\s*+;\\s*+(\\w++\\s*+\\[|[;()])");

  /** Control characters that no text has, but that most other files have near their start. */
  private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08]");

  private Detection() {}

  static EntryReader readerFor(TextLines lines, Hints hints) {
    lines.skipBlank();
    List<String> head = head(lines);
    if (head.isEmpty() && lines.next() == null) {
      throw new FormatException(Code.EMPTY, "The input is empty; give a board or a game.", 1, 1);
    }
    // The first mark decides, since a player's name may look like any of them.
    for (int i = 0; i < head.size(); i++) {
      if (PsqReader.isHeader(head.get(i))) {
        return new PsqReader(lines, hints);
      }
      if (PlayOkReader.isTag(head.get(i))) {
        return new PlayOkReader(lines, hints);
      }
      if (opensTree(head, i)) {
        return new SgfReader(lines, hints);
      }
    }
    refuseBinary(head, lines.number());
    if (head.stream().noneMatch(Detection::isGridRow)
        && head.stream().anyMatch(MoveWords::looksLikeMoves)) {
      return new MoveTextReader(lines, hints);
    }
    return new GridReader(lines, hints.ruleOr(null));
  }

  private static List<String> head(TextLines lines) {
    List<String> head = new ArrayList<>();
    int characters = 0;
    while (head.size() < HEAD_LINES && characters < HEAD_CHARACTERS) {
      String line = lines.peek(head.size());
      if (line == null) {
        break;
      }
      head.add(Plain.text(line));
      characters += line.length();
    }
    return head;
  }

  private static boolean opensTree(List<String> head, int index) {
    if (head.get(index).indexOf('(') < 0) {
      return false;
    }
    Matcher tree = SGF_TREE.matcher(String.join("\n", head.subList(index, head.size())));
    return tree.find() && tree.start() < head.get(index).length();
  }

  /** "o10o11o12" is made of cell symbols, but is three moves. */
  private static boolean isGridRow(String line) {
    Row row = Row.of(line, 1);
    return row.width() >= GameRecord.MIN_SIZE && row.isValid() && !MoveWords.looksLikeMoves(line);
  }

  private static void refuseBinary(List<String> head, int linesBefore) {
    for (int i = 0; i < head.size(); i++) {
      Matcher control = BINARY.matcher(head.get(i));
      if (control.find()) {
        throw new FormatException(
            Code.NOT_TEXT,
            "This is not a text file. Save a spreadsheet as CSV, and unpack an archive first.",
            linesBefore + i + 1,
            control.start() + 1);
      }
    }
  }
}
