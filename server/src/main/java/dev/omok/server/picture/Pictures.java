package dev.omok.server.picture;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.omok.server.platform.http.Download;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Lane;
import dev.omok.server.platform.http.RouteLimits;
import dev.omok.server.platform.http.Workers;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.ResponseBuilder;

/** Answers with a picture: from the client's cache, from this node's, or drawn in its own lane. */
@Singleton
public final class Pictures {
  /** Per address, for pictures that have to be drawn. A GIF counts as several. */
  private static final RateLimit DRAWINGS = new RateLimit(600, Duration.ofMinutes(1), "pictures");

  /** The cache holds 16 MiB at the very most. */
  private static final int PICTURES_KEPT = 64;

  private static final int LARGEST_KEPT_KIB = 256;

  private final Workers workers;
  private final RateLimiter limits;
  private final Cache<String, byte[]> drawn =
      Caffeine.newBuilder().maximumSize(PICTURES_KEPT).build();

  Pictures(Workers workers, RateLimiter limits) {
    this.workers = workers;
    this.limits = limits;
  }

  /**
   * @param name the file's, without its ending
   * @param fresh how long a client may go on using it without asking
   */
  public CompletableFuture<RestResponse<Download>> answer(
      Picture picture, String name, Duration fresh, Exchange exchange) {
    String etag = picture.etag();
    if (String.valueOf(exchange.request().getHeader("If-None-Match")).contains(etag)) {
      return completedFuture(cached(ResponseBuilder.notModified(), etag, fresh, exchange));
    }
    Picture.Kind kind = picture.kind();
    return bytes(picture, etag, exchange)
        .thenApply(bytes -> new Download(kind.mediaType(), name + "." + kind.id(), bytes))
        .thenApply(file -> cached(ResponseBuilder.ok(file), etag, fresh, exchange));
  }

  private CompletableFuture<byte[]> bytes(Picture picture, String etag, Exchange exchange) {
    byte[] kept = drawn.getIfPresent(etag);
    if (kept != null) {
      return completedFuture(kept);
    }
    for (int i = 0; i < picture.cost(); i++) {
      limits.spend(DRAWINGS, exchange.address());
    }
    return workers.inLane(Lane.PICTURE, exchange, () -> drawOnce(picture, etag));
  }

  /** Those who waited for the same picture find it kept. */
  private byte[] drawOnce(Picture picture, String etag) {
    byte[] bytes = drawn.getIfPresent(etag);
    if (bytes == null) {
      bytes = picture.draw();
      if (bytes.length <= LARGEST_KEPT_KIB * RouteLimits.KIB) {
        drawn.put(etag, bytes);
      }
    }
    return bytes;
  }

  private static RestResponse<Download> cached(
      ResponseBuilder<Download> answer, String etag, Duration fresh, Exchange exchange) {
    // Every answer starts as no-store. A cache may hand this one to a page of any site.
    exchange
        .request()
        .response()
        .headers()
        .remove("Cache-Control")
        .set("Access-Control-Allow-Origin", "*");
    return answer
        .header("ETag", etag)
        .header("Cache-Control", fresh.isZero() ? "no-cache" : "max-age=" + fresh.toSeconds())
        .build();
  }
}
