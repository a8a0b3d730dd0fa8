package dev.omok.core.format;

import dev.omok.core.board.Point;
import dev.omok.core.format.FormatException.Code;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Steps through the nodes of a .lib file. In its errors, the column counts the file's bytes. */
final class RenLibNodes {
  private final byte[] file;
  private final ByteArrayOutputStream texts;
  private int at = RenLib.HEADER.length();
  private int start;
  private int flags;

  /**
   * @param texts gets each comment and label, still encoded and with a NUL after it
   */
  RenLibNodes(byte[] file, ByteArrayOutputStream texts) {
    this.file = file;
    this.texts = texts;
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
    if (hasComment()) {
      readText(!has(RenLib.COMMENT));
    }
    if (has(RenLib.LABEL)) {
      readText(false);
    }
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

  boolean hasComment() {
    return has(RenLib.COMMENT | RenLib.OLD_COMMENT);
  }

  int column() {
    return start + 1;
  }

  FormatException error(Code code, String detail) {
    return new FormatException(code, detail, 1, column());
  }

  /** A text ends with a NUL, or in old files with a high bit. It is padded to an even length. */
  private void readText(boolean old) {
    int from = at;
    for (boolean ended = false; !ended; ) {
      int next = nextByte();
      int character = old ? next & 0x7F : next;
      if (character != 0) {
        texts.write(character);
      }
      ended = old ? next != character : next == 0;
    }
    if (at - from > SgfTokens.MAX_VALUE) {
      throw error(Code.OVER_LIMIT, "A comment may have up to " + SgfTokens.MAX_VALUE + " bytes.");
    }
    texts.write(0);
    at += at % 2;
  }

  private int nextByte() {
    if (at >= file.length) {
      throw error(Code.BAD_RECORD, "The file ends inside this node; it may be cut off.");
    }
    return file[at++] & 0xFF;
  }
}
