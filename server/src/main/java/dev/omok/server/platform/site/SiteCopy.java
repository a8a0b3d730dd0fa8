package dev.omok.server.platform.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All of the site's files and its offline pages in one multipart answer, which the service worker
 * keeps. It has the texts of one language. One answer comes from one node, so it is of one version
 * even in the middle of an upgrade.
 *
 * @param version changes whenever a file does, and is the same in every language
 */
record SiteCopy(String version, StaticFile archive) {
  static final String PATH = "/site-copy";

  /** Tells the service worker which copy a page belongs to. */
  static final String VERSION_HEADER = "Omok-Version";

  /** The web module's build lists its files here when it packs them. */
  private static final String LIST = "/files.txt";

  private static final String BOUNDARY = "omok-5f0c1b7e9d3a4c62";

  static final String TYPE = "multipart/form-data; boundary=" + BOUNDARY;

  /**
   * @param reader gives the file at a path, as it is served
   */
  static SiteCopy of(List<Page> pages, Texts texts, Function<String, @Nullable StaticFile> reader) {
    Map<String, StaticFile> files = new TreeMap<>();
    JsonArray offline = new JsonArray();
    new String(StaticFile.bytesAt(LIST).orElse(new byte[0]), UTF_8)
        .lines()
        .forEach(path -> files.computeIfAbsent(path, reader));
    Map<String, StaticFile> shells = new TreeMap<>();
    for (Page page : pages.stream().filter(Page::worksOffline).toList()) {
      // Libraries are not in the list.
      Imports.of(page.script()).forEach(path -> files.computeIfAbsent(path, reader));
      String path = "/" + page.name() + ".html";
      Shell shell = Shell.of(page);
      files.put(path, StaticFile.of(path, shell.html(Texts.in(""), null).getBytes(UTF_8)));
      shells.put(path, StaticFile.of(path, shell.html(texts, null).getBytes(UTF_8)));
      offline.add(JsonObject.of("address", page.address(), "file", path));
    }
    JsonObject policies = new JsonObject();
    files.forEach((path, file) -> Policy.of(file).ifPresent(text -> policies.put(path, text)));
    JsonObject index = JsonObject.of("pages", offline, "policies", policies);
    String version =
        hash(index + files.values().stream().map(StaticFile::etag).collect(Collectors.joining()));

    files.putAll(shells);
    String own = "/texts/(.+\\.)?" + texts.language() + "\\.json";
    files.keySet().removeIf(path -> path.startsWith("/texts/") && !path.matches(own));
    index.put("language", texts.language());

    Buffer body = Buffer.buffer();
    append(body, "index", "application/json", index.put("version", version).toBuffer());
    files.forEach((path, file) -> append(body, path, file.type(), file.plain()));
    body.appendString("--" + BOUNDARY + "--\r\n");
    return new SiteCopy(version, StaticFile.of(PATH, body.getBytes()));
  }

  private static void append(Buffer body, String name, String type, Buffer content) {
    body.appendString("--" + BOUNDARY + "\r\n")
        .appendString("Content-Disposition: form-data; name=\"" + name + "\"; filename=\"f\"\r\n")
        .appendString("Content-Type: " + type + "\r\n\r\n")
        .appendBuffer(content)
        .appendString("\r\n");
  }

  private static String hash(String text) {
    return Long.toHexString(UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).getMostSignificantBits());
  }
}
