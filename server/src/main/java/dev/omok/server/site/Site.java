package dev.omok.server.site;

import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Serves the {@code web} module's files, and the pages at their short addresses. */
@Singleton
final class Site {
  private static final String POLICY =
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  /** Ahead of Quarkus's own file handler, which would let browsers keep a file for a day. */
  private static final int ORDER = 100;

  private static final Pattern GAME_PAGE = Pattern.compile("/g/[^/]+/?");
  private static final Pattern OTHER_ROUTES = Pattern.compile("/(api|q|ws)/.*");

  private final Map<String, SiteFile> files = new ConcurrentHashMap<>();

  void install(@Observes Router router) {
    router.route().method(HttpMethod.GET).method(HttpMethod.HEAD).order(ORDER).handler(this::serve);
  }

  private void serve(RoutingContext context) {
    String path = context.normalizedPath();
    if (OTHER_ROUTES.matcher(path).matches()) {
      context.next();
      return;
    }
    String name = fileName(path);
    SiteFile known = files.get(name);
    if (known != null) {
      send(context, known, 200);
      return;
    }
    context
        .vertx()
        .executeBlocking(() -> load(name), false)
        .onSuccess(
            file ->
                file.ifPresentOrElse(
                    found -> send(context, found, 200), () -> sendNotFound(context)))
        .onFailure(context::fail);
  }

  private void sendNotFound(RoutingContext context) {
    context
        .vertx()
        .executeBlocking(() -> load("/404.html"), false)
        .onSuccess(page -> page.ifPresentOrElse(found -> send(context, found, 404), context::next))
        .onFailure(context::fail);
  }

  private Optional<SiteFile> load(String name) {
    return Optional.ofNullable(files.computeIfAbsent(name, key -> SiteFile.read(key).orElse(null)));
  }

  private static String fileName(String path) {
    return switch (path) {
      case "/" -> "/index.html";
      case "/check", "/check/" -> "/check.html";
      default -> GAME_PAGE.matcher(path).matches() ? "/game.html" : path;
    };
  }

  private static void send(RoutingContext context, SiteFile file, int status) {
    HttpServerResponse response =
        context.response().setStatusCode(status).putHeader("X-Content-Type-Options", "nosniff");
    // Browsers ignore these on modules and styles, where they would add a tenth to a page's weight.
    if (file.runsOnItsOwn()) {
      response
          .putHeader("Content-Security-Policy", POLICY)
          .putHeader("Referrer-Policy", "same-origin");
    }
    file.send(context.request());
  }
}
