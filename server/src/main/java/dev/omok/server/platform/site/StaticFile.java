package dev.omok.server.platform.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.impl.MimeMapping;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** A file or a page, ready to be sent. Its ETag depends on its content alone. */
record StaticFile(String name, String etag, Buffer plain, Buffer gzipped) {
  private static final Pattern JSDOC = Pattern.compile("(?ms)^ */\\*\\*.*?\\*/");

  static @Nullable StaticFile read(String path) {
    return bytesAt(path)
        .map(
            bytes ->
                path.startsWith("/js/")
                    ? withoutJsDoc(new String(bytes, UTF_8)).getBytes(UTF_8)
                    : bytes)
        .map(bytes -> of(path, bytes))
        .orElse(null);
  }

  /** Types are an eighth of a page's weight. Their lines stay, so a stack trace fits the source. */
  static String withoutJsDoc(String code) {
    return JSDOC.matcher(code).replaceAll(comment -> comment.group().replaceAll("[^\n]", ""));
  }

  static StaticFile of(String name, byte[] plain) {
    ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(gzipped)) {
      gzip.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    String etag =
        "W/\"" + Long.toHexString(UUID.nameUUIDFromBytes(plain).getMostSignificantBits()) + "\"";
    return new StaticFile(name, etag, Buffer.buffer(plain), Buffer.buffer(gzipped.toByteArray()));
  }

  /** Reads a file of the web module, or of a library that it brings. */
  static Optional<byte[]> bytesAt(String path) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try (InputStream in = loader.getResourceAsStream("META-INF/resources" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String type() {
    if (name.equals(SiteCopy.PATH)) {
      return SiteCopy.TYPE;
    }
    String type =
        requireNonNullElse(MimeMapping.getMimeTypeForFilename(name), "application/manifest+json");
    return type.startsWith("text/") ? type + "; charset=utf-8" : type;
  }
}
