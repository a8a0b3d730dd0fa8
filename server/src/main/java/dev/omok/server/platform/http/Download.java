package dev.omok.server.platform.http;

import dev.omok.core.format.Format;

/** An answer that is a file: a record or a picture. */
public final class Download {
  final String mediaType;
  final boolean isText;
  final String disposition;
  final byte[] bytes;

  /**
   * @param name the file's name without its extension
   */
  public Download(Format format, String name, byte[] bytes) {
    this(format.mediaType(), format.isText(), name + "." + format.extension(), bytes);
  }

  /** A file that is not text. */
  public Download(String mediaType, String fileName, byte[] bytes) {
    this(mediaType, false, fileName, bytes);
  }

  private Download(String mediaType, boolean isText, String fileName, byte[] bytes) {
    this.mediaType = mediaType;
    this.isText = isText;
    this.disposition = "inline; filename=\"" + fileName + "\"";
    this.bytes = bytes;
  }
}
