package dev.omok.core.format;

import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import dev.omok.core.rules.Warning;
import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Steps through the nodes of a .lib file. In its errors, the column counts the file's bytes. */
final class RenLibNodes {
  /** A wrong charset fails on far more than one text in so many. */
  private static final int SOUND_TEXTS_PER_DAMAGED = 100;

  private final byte[] file;
  private final Charset charset;
  private final boolean escaping;
  private int at = RenLib.HEADER.length();
  private int start;
  private int flags;
  private String comment = "";
  private String label = "";
  private int soundTexts;
  private int failedTexts;

  /**
   * @param escaping whether to spell out the bytes that are no text
   */
  RenLibNodes(byte[] file, Charset charset, boolean escaping) {
    this.escaping = escaping;
    this.file = file;
    this.charset = charset;
  }

  /** Moves to the next node. Real files may have one stray byte after the last. */
  boolean next() {
    if (at + 1 >= file.length) {
      return false;
    }
    start = at++;
    flags = nextByte();
    if (has(RenLib.EXTENDED)) {
      flags |= (nextByte() << 16) | (nextByte() << 8);
    }
    comment = has(RenLib.COMMENT | RenLib.OLD_COMMENT) ? readText(!has(RenLib.COMMENT)) : "";
    label = has(RenLib.LABEL) ? readText(false) : "";
    return true;
  }

  /** Null for a pass, and for the root. */
  @Nullable Point point() {
    Point point = RenLib.point(file[start] & 0xFF);
    if (point != null && !RenLib.isOnBoard(point)) {
      throw error(Code.BAD_RECORD, "This byte is no point of the board; the file is damaged.");
    }
    return point;
  }

  boolean has(int flag) {
    return (flags & flag) != 0;
  }

  /** Empty if there is none. Lines end in LF. */
  String comment() {
    return comment;
  }

  String label() {
    return label;
  }

  /**
   * Whether the charset is right, and a few texts were damaged before they were saved. Libraries
   * are merged from many people's, so no charset at all may fit every comment.
   */
  boolean hasStrayBytes() {
    return failedTexts > 0 && soundTexts >= SOUND_TEXTS_PER_DAMAGED * failedTexts;
  }

  /** The entry with a warning, if any text so far did not decode. */
  Entry explain(Entry.Game read) {
    if (!hasStrayBytes()) {
      return failedTexts == 0 ? read : new Undecoded(charset, 1).explain(read);
    }
    Warning stray =
        new Warning(
            "stray-bytes",
            "Bytes that are not "
                + charset.name()
                + " stand in "
                + failedTexts
                + " of the comments and labels. Each is kept as a percent sign and its number.");
    return new Entry.Game(read.game(), read.line(), read.provenance().with(stray), read.tree());
  }

  int column() {
    return start + 1;
  }

  FormatException error(Code code, String detail) {
    return new FormatException(code, detail, 1, column());
  }

  /** A text ends with a NUL, or in old files with a high bit. It is padded to an even length. */
  private String readText(boolean old) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int from = at;
    for (boolean ended = false; !ended; ) {
      int next = nextByte();
      int character = old ? next & 0x7F : next;
      if (character != 0) {
        bytes.write(character);
      }
      ended = old ? next != character : next == 0;
    }
    if (at - from > SgfTokens.MAX_VALUE) {
      throw error(Code.OVER_LIMIT, "A comment may have up to " + SgfTokens.MAX_VALUE + " bytes.");
    }
    at += at % 2;
    String text = Decoding.text(bytes.toByteArray(), charset);
    if (Decoding.failed(text)) {
      failedTexts++;
      text = escaping ? Decoding.escaped(bytes.toByteArray(), charset) : Decoding.shown(text);
    } else if (!Decoding.isAscii(text)) {
      soundTexts++;
    }
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  private int nextByte() {
    if (at >= file.length) {
      throw error(Code.BAD_RECORD, "The file ends inside this node; it may be cut off.");
    }
    return file[at++] & 0xFF;
  }
}
