package dev.omok.core.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a file's first bytes show it to be, before any of it is taken for text. */
enum FileSignature {
  RENLIB("a RenLib library", "\u00FFRen"),
  /** It has no mark; see {@link PosReader#isNext}. */
  POS("a .pos record", ""),
  ZIP("a ZIP archive or an Excel workbook", "PK\3\4"),
  OLD_OFFICE("an Excel or Word file", "\u00D0\u00CF\21\u00E0"),
  GZIP("a gzip archive", "\37\u008B"),
  RAR("a RAR archive", "Rar!"),
  SEVEN_ZIP("a 7z archive", "7z\u00BC\u00AF"),
  LZ4("an LZ4 file, such as a Rapfi database", "\4\"M\30"),
  PDF("a PDF document", "%PDF"),
  PNG("a PNG picture", "\u0089PNG"),
  JPEG("a JPEG picture", "\u00FF\u00D8\u00FF");

  private static final int MARK_BYTES = 4;

  private final String description;

  /** Each character stands for a byte. */
  private final String mark;

  FileSignature(String description, String mark) {
    this.description = description;
    this.mark = mark;
  }

  /** Null for anything else, such as text. The stream is left where it was. */
  static @Nullable FileSignature of(PeekStream in) throws IOException {
    byte[] head = in.readNBytes(MARK_BYTES);
    in.unread(head);
    String start = new String(head, ISO_8859_1);
    for (FileSignature signature : values()) {
      if (signature == POS ? PosReader.isNext(in) : start.startsWith(signature.mark)) {
        return signature;
      }
    }
    return null;
  }

  boolean isRecord() {
    return this == RENLIB || this == POS;
  }

  String description() {
    return description;
  }
}
