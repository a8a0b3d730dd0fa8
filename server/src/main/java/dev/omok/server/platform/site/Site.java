package dev.omok.server.platform.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.omok.server.platform.http.Addresses;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Serves the pages and the {@code web} module's files. A browser asks about a file on every use, by
 * its ETag, so an upgrade arrives at once.
 *
 * <p>Quarkus's own handler sends no ETag. It dates a file by when the node unpacked it, so after
 * every restart, and between two nodes, each phone would fetch a whole page's files again.
 */
@Singleton
final class Site {
  /** Ahead of Quarkus's own handler. */
  private static final int ORDER = 100;

  private static final Pattern FILE = Pattern.compile("(/[\\w@-]+(\\.[\\w-]+)*)+\\.\\w+");

  private final Map<String, Shell> shells = new ConcurrentHashMap<>();
  private final Map<String, StaticFile> pages = new ConcurrentHashMap<>();
  private final Map<String, StaticFile> files = new ConcurrentHashMap<>();
  private final Map<String, SiteCopy> copies = new ConcurrentHashMap<>();

  /** Made on first use, since routes are installed before a command such as backup has run. */
  private final Provider<Previews> previews;

  private final Addresses addresses;

  Site(Provider<Previews> previews, Addresses addresses) {
    this.previews = previews;
    this.addresses = addresses;
  }

  void install(
      @Observes Router router,
      @ConfigProperty(name = "omok.admin-token") Optional<String> adminToken) {
    Page.PUBLIC.forEach(page -> serve(router, page));
    if (adminToken.isPresent()) {
      serve(router, Page.ADMIN);
    }
    route(router, SiteCopy.PATH).blockingHandler(context -> sendCopy(context.request()), false);
    route(router, "/(?!(?:api|q|ws)/).*").blockingHandler(context -> sendFile(context), false);
  }

  private void serve(Router router, Page page) {
    route(router, page.address() + "/?").blockingHandler(context -> sendPage(context, page), false);
  }

  /** No thread waits while the preview is looked up. */
  private void sendPage(RoutingContext context, Page page) {
    HttpServerRequest request = context.request();
    Texts texts = Texts.askedBy(context);
    // What is slow the first time is done here, on a worker.
    StaticFile plain = html(page, texts);
    copy(Texts.in(""));
    var unused =
        previews
            .get()
            .of(page, context)
            .thenApply(
                preview -> preview.map(found -> html(page, texts, found, request)).orElse(plain))
            .thenAccept(html -> send(request, 200, html))
            .whenComplete(
                (sent, failure) -> {
                  if (failure != null) {
                    context.fail(failure);
                  }
                });
  }

  private static Route route(Router router, String address) {
    return router
        .routeWithRegex(address)
        .method(HttpMethod.GET)
        .method(HttpMethod.HEAD)
        .order(ORDER);
  }

  private StaticFile html(Page page, Texts texts) {
    return pages.computeIfAbsent(
        page.name() + "." + texts.language(),
        unused ->
            StaticFile.of(page.name() + ".html", shell(page).html(texts, null).getBytes(UTF_8)));
  }

  private StaticFile html(Page page, Texts texts, Preview preview, HttpServerRequest request) {
    String origin = addresses.origin(request);
    String url = origin + request.path() + (request.query() == null ? "" : "?" + request.query());
    Shell.Tags tags =
        new Shell.Tags(preview.title(), preview.description(), url, origin + preview.picture());
    return StaticFile.of(page.name() + ".html", shell(page).html(texts, tags).getBytes(UTF_8));
  }

  private Shell shell(Page page) {
    return shells.computeIfAbsent(page.name(), name -> Shell.of(page));
  }

  private SiteCopy copy(Texts texts) {
    return copies.computeIfAbsent(
        texts.language(),
        unused ->
            SiteCopy.of(Page.PUBLIC, texts, path -> files.computeIfAbsent(path, StaticFile::read)));
  }

  private void sendCopy(HttpServerRequest request) {
    send(request, 200, copy(Texts.in(request.getParam("language", ""))).archive());
  }

  private void sendFile(RoutingContext context) {
    HttpServerRequest request = context.request();
    String path = context.normalizedPath();
    StaticFile file =
        FILE.matcher(path).matches() ? files.computeIfAbsent(path, StaticFile::read) : null;
    if (file == null) {
      send(request, 404, html(Page.NOT_FOUND, Texts.askedBy(context)));
    } else {
      send(request, 200, file);
    }
  }

  private void send(HttpServerRequest request, int status, StaticFile file) {
    HttpServerResponse response = request.response().setStatusCode(status);
    response.putHeader("X-Content-Type-Options", "nosniff").putHeader("Vary", "Accept-Encoding");
    response.putHeader("Cache-Control", "no-cache").putHeader("ETag", file.etag());
    Policy.of(file)
        .ifPresent(
            policy ->
                response
                    .putHeader("Content-Security-Policy", policy)
                    .putHeader("Referrer-Policy", "same-origin"));
    if (file.name().endsWith(".html")) {
      response.putHeader(SiteCopy.VERSION_HEADER, copy(Texts.in("")).version());
    }
    if (status == 200 && String.valueOf(request.getHeader("If-None-Match")).contains(file.etag())) {
      response.setStatusCode(304).end();
    } else if (file.gzipped().length() < file.plain().length()
        && String.valueOf(request.getHeader("Accept-Encoding")).contains("gzip")) {
      response
          .putHeader("Content-Type", file.type())
          .putHeader("Content-Encoding", "gzip")
          .end(file.gzipped());
    } else {
      response.putHeader("Content-Type", file.type()).end(file.plain());
    }
  }
}
