package dev.omok.server.site;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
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

/**
 * One static file, held plain and compressed. A browser must ask about it on every use, and its tag
 * comes from its content, so an upgrade arrives at once and every node gives the same answer.
 *
 * <p>Quarkus's own handler sends no tag. It dates a file by when the node unpacked it, so after
 * every restart, and between two nodes, each phone would fetch all of a page's 75 KB again.
 */
final class SiteFile {
  private static final Pattern NAME = Pattern.compile("(/[\\w@-]+(\\.[\\w-]+)*)+\\.\\w+");
  private static final int TAG_LENGTH = 18;

  private final String name;
  private final String type;
  private final String tag;
  private final byte[] plain;
  private final byte[] gzipped;

  private SiteFile(String name, String type, byte[] plain) throws IOException {
    this.name = name;
    this.type = type;
    this.tag = "W/\"" + UUID.nameUUIDFromBytes(plain).toString().substring(0, TAG_LENGTH) + "\"";
    this.plain = plain;
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write(plain);
    }
    this.gzipped = bytes.toByteArray();
  }

  static Optional<SiteFile> read(String name) {
    String type = NAME.matcher(name).matches() ? type(name) : null;
    if (type == null) {
      return Optional.empty();
    }
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try (InputStream in = loader.getResourceAsStream("META-INF/resources" + name)) {
      return in == null
          ? Optional.empty()
          : Optional.of(new SiteFile(name, type, in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static @Nullable String type(String name) {
    if (name.endsWith(".webmanifest")) {
      return "application/manifest+json";
    }
    String type = MimeMapping.getMimeTypeForFilename(name);
    return type != null && type.startsWith("text/") ? type + "; charset=utf-8" : type;
  }

  /** Whether a browser gives it a context of its own: a page, a picture or the service worker. */
  boolean runsOnItsOwn() {
    return name.endsWith(".html") || name.endsWith(".svg") || name.equals("/worker.js");
  }

  void send(HttpServerRequest request) {
    HttpServerResponse response =
        request
            .response()
            .putHeader("Cache-Control", "no-cache")
            .putHeader("ETag", tag)
            .putHeader("Vary", "Accept-Encoding");
    if (response.getStatusCode() == 200 && mentions(request, "If-None-Match", tag)) {
      response.setStatusCode(304).end();
      return;
    }
    boolean compress =
        gzipped.length < plain.length && mentions(request, "Accept-Encoding", "gzip");
    if (compress) {
      response.putHeader("Content-Encoding", "gzip");
    }
    response.putHeader("Content-Type", type).end(Buffer.buffer(compress ? gzipped : plain));
  }

  private static boolean mentions(HttpServerRequest request, String header, String text) {
    String value = request.getHeader(header);
    return value != null && value.contains(text);
  }
}
