package dev.omok.core.format;

import dev.omok.core.format.FormatException.Code;
import java.io.Reader;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An input's lines from the first that starts with a tag, for an XML parser. A DTD is refused. */
final class XmlText extends Reader {
  private static final Pattern ENCODING =
      Pattern.compile("\\s*+<\\?xml\\s[^>]{0,80}?encoding\\s*+=\\s*+[\"']([\\w.:-]{1,40}+)");

  private final TextLines lines;
  private final int linesBefore;
  private String line = "";
  private int at;

  XmlText(TextLines lines) {
    this.lines = lines;
    for (String next = lines.peek(0); next != null && !isTag(next); next = lines.peek(0)) {
      lines.next();
    }
    linesBefore = lines.number();
    Matcher declared = ENCODING.matcher(Objects.requireNonNullElse(lines.peek(0), ""));
    if (declared.lookingAt()) {
      lines.state(declared.group(1));
    }
  }

  static boolean isTag(String line) {
    return Plain.text(line).stripLeading().startsWith("<");
  }

  /** The input's line for the parser's. */
  int line(int parsed) {
    return linesBefore + Math.max(1, parsed);
  }

  @Override
  public int read(char[] into, int offset, int length) {
    if (at == line.length()) {
      String next = lines.next();
      if (next == null) {
        return -1;
      }
      int dtd = next.indexOf("<!DOCTYPE");
      if (dtd >= 0) {
        throw new FormatException(
            Code.BAD_RECORD, "XML with a DTD is not read; remove it.", lines.number(), dtd + 1);
      }
      // Nothing may stand before the declaration.
      line =
          (lines.number() == linesBefore + 1
                  ? next.substring(Math.max(0, next.indexOf('<')))
                  : next)
              + "\n";
      at = 0;
    }
    int count = Math.min(length, line.length() - at);
    line.getChars(at, at + count, into, offset);
    at += count;
    return count;
  }

  @Override
  public void close() {}
}
