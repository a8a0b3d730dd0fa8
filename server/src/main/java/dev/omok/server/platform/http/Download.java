package dev.omok.server.platform.http;

import dev.omok.core.format.Format;

/** An answer that is a record file. */
public final class Download {
  final Format format;
  final String disposition;
  final byte[] bytes;

  /**
   * @param name the file's name without its extension
   */
  public Download(Format format, String name, byte[] bytes) {
    this.format = format;
    this.disposition = "inline; filename=\"" + name + "." + format.extension() + "\"";
    this.bytes = bytes;
  }
}
