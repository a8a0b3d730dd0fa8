package dev.omok.server.platform.site;

import static java.util.Objects.requireNonNullElse;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.impl.MimeMapping;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * Serves the {@code web} module's files, and the pages at their short addresses. A browser asks
 * about a file on every use, by a tag of its content, so an upgrade arrives at once.
 *
 * <p>Quarkus's own handler sends no tag. It dates a file by when the node unpacked it, so after
 * every restart, and between two nodes, each phone would fetch a whole page's files again.
 */
@Singleton
final class Site {
  private static final String POLICY =
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  /** Ahead of Quarkus's own handler. */
  private static final int ORDER = 100;

  private static final Pattern FILE = Pattern.compile("(/[\\w@-]+(\\.[\\w-]+)*)+\\.\\w+");
  private static final Map<String, String> PAGES =
      Map.ofEntries(
          Map.entry("/", "/index.html"),
          Map.entry("/account/?", "/account.html"),
          Map.entry("/players/?", "/players.html"),
          Map.entry("/privacy/?", "/privacy.html"),
          Map.entry("/(@|%40)/[^/]+/?", "/profile.html"),
          Map.entry("/check/?", "/check.html"),
          Map.entry("/review/?", "/review.html"),
          Map.entry("/analysis/?", "/analysis.html"),
          Map.entry("/puzzles/?", "/puzzles.html"),
          Map.entry("/tournaments/?", "/tournaments.html"),
          Map.entry("/t/[^/]+/?", "/tournament.html"),
          Map.entry("/g/[^/]+/?", "/game.html"));

  private record File(String name, String tag, Buffer plain, Buffer gzipped) {}

  private final Map<String, File> files = new ConcurrentHashMap<>();

  void install(
      @Observes Router router,
      @ConfigProperty(name = "omok.admin-token") Optional<String> adminToken) {
    serve(router, "/admin(/|\\.html)?", context -> adminToken.isPresent() ? "/admin.html" : "");
    PAGES.forEach((address, page) -> serve(router, address, context -> page));
    serve(router, "/(?!(?:api|q|ws)/).*", RoutingContext::normalizedPath);
  }

  private void serve(Router router, String address, Function<RoutingContext, String> name) {
    router
        .routeWithRegex(address)
        .method(HttpMethod.GET)
        .method(HttpMethod.HEAD)
        .order(ORDER)
        .blockingHandler(context -> send(context.request(), name.apply(context)), false);
  }

  private void send(HttpServerRequest request, String name) {
    File found = FILE.matcher(name).matches() ? files.computeIfAbsent(name, Site::read) : null;
    File file = found != null ? found : files.computeIfAbsent("/404.html", Site::read);
    HttpServerResponse response = request.response().setStatusCode(found != null ? 200 : 404);
    response.putHeader("X-Content-Type-Options", "nosniff").putHeader("Vary", "Accept-Encoding");
    response.putHeader("Cache-Control", "no-cache").putHeader("ETag", file.tag());
    // Browsers ignore these on modules and styles, where they would add a tenth to a page's weight.
    if (file.name().matches(".*\\.(html|svg)|/worker.js")) {
      response
          .putHeader("Content-Security-Policy", POLICY)
          .putHeader("Referrer-Policy", "same-origin");
    }
    if (found != null && String.valueOf(request.getHeader("If-None-Match")).contains(file.tag())) {
      response.setStatusCode(304).end();
    } else if (file.gzipped().length() < file.plain().length()
        && String.valueOf(request.getHeader("Accept-Encoding")).contains("gzip")) {
      response
          .putHeader("Content-Type", type(file))
          .putHeader("Content-Encoding", "gzip")
          .end(file.gzipped());
    } else {
      response.putHeader("Content-Type", type(file)).end(file.plain());
    }
  }

  private static String type(File file) {
    String type =
        requireNonNullElse(
            MimeMapping.getMimeTypeForFilename(file.name()), "application/manifest+json");
    return type.startsWith("text/") ? type + "; charset=utf-8" : type;
  }

  private static @Nullable File read(String name) {
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    try (InputStream in = loader.getResourceAsStream("META-INF/resources" + name)) {
      if (in == null) {
        return null;
      }
      byte[] plain = in.readAllBytes();
      ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
      try (OutputStream gzip = new GZIPOutputStream(gzipped)) {
        gzip.write(plain);
      }
      String tag =
          String.format(
              Locale.ROOT, "W/\"%x\"", UUID.nameUUIDFromBytes(plain).getMostSignificantBits());
      return new File(name, tag, Buffer.buffer(plain), Buffer.buffer(gzipped.toByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
