package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one place that tells formats apart, by the first lines of an input. */
final class Detection {
  /** Room for a title and notes above the first board or game. */
  private static final int HEAD_LINES = 200;

  private static final int HEAD_CHARACTERS = 64 << 10;

  private static final Pattern SGF_TREE =
      Pattern.compile("\\((\\s*+;\\s*+(\\w++\\s*+\\[|[;()])|" + SgfTokens.BARE_ROOT + ")");

  private Detection() {}

  static EntryReader readerFor(TextLines lines, Hints hints) {
    if (lines.signature() == FileSignature.RENLIB) {
      return EntryReader.once(
          () -> RenLibReader.read(lines.bytes(RenLibReader.MAX_BYTES + 1), hints));
    }
    if (lines.signature() == FileSignature.POS) {
      return EntryReader.once(() -> PosReader.read(lines.bytes(PeekStream.MAX_PEEK), hints));
    }
    lines.skipBlank();
    List<String> head = head(lines);
    // Only SGF is read from a line of any length.
    String overlong = lines.overlong();
    if (overlong != null && firstTree(List.of(String.join("\n", head), overlong)) >= 0) {
      return Objects.requireNonNullElseGet(
          byMark(head, lines, hints), () -> new SgfReader(lines, hints));
    }
    if (head.isEmpty() && lines.next() == null) {
      throw new FormatException(Code.EMPTY, "The input is empty; give a board or a game.", 1, 1);
    }
    EntryReader marked = byMark(head, lines, hints);
    if (marked != null) {
      return marked;
    }
    UnreadFormats.refuseBinary(head, lines);
    return byShape(head, lines, hints);
  }

  /** The first mark decides, since a player's name may look like any of them. */
  private static @Nullable EntryReader byMark(List<String> head, TextLines lines, Hints hints) {
    int tree = firstTree(head);
    for (int i = 0; i < head.size(); i++) {
      String line = head.get(i);
      if (PsqReader.isHeader(line)) {
        return new PsqReader(lines, hints);
      }
      if (PgnTags.isTag(line)) {
        return new PgnReader(lines, hints);
      }
      if (RifReader.isElement(line)) {
        return new RifReader(lines, hints);
      }
      if (i == tree) {
        return new SgfReader(lines, hints);
      }
      if (C5Reader.opensGame(line)) {
        return new C5Reader(lines, hints);
      }
    }
    return null;
  }

  private static EntryReader byShape(List<String> head, TextLines lines, Hints hints) {
    if (SavReader.opens(head)) {
      return new SavReader(lines, hints);
    }
    boolean grid = head.stream().anyMatch(Detection::isGridRow);
    UnreadFormats.refuseText(head, lines.number(), grid);
    if (!grid && StoneListReader.opens(head)) {
      return new StoneListReader(lines, hints);
    }
    if (!grid && head.stream().anyMatch(MoveTextReader::recognises)) {
      return new MoveTextReader(lines, hints);
    }
    return new GridReader(lines, hints);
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

  /** The index of the line where an SGF tree opens, or -1. */
  private static int firstTree(List<String> head) {
    String text = String.join("\n", head);
    Matcher tree = SGF_TREE.matcher(text);
    return tree.find() ? (int) text.chars().limit(tree.start()).filter(c -> c == '\n').count() : -1;
  }

  /** Cells, perhaps between labels. "o10o11o12" is made of cell symbols, but is three moves. */
  private static boolean isGridRow(String line) {
    String plain = Decorations.removed(line);
    Row row = Row.of(plain, 1);
    return row.isClean()
        || (RowShape.isLabelledOrValid(row)
            && LineKind.of(plain, row) == LineKind.ROW
            && !MoveWords.looksLikeMoves(line));
  }
}
