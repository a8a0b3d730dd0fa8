package dev.omok.server.push;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.zerodeplibs.webpush.MessageEncryptions;
import com.zerodeplibs.webpush.PushMessage;
import com.zerodeplibs.webpush.UserAgentMessageEncryptionKeyInfo;
import dev.omok.core.board.Named;
import dev.omok.server.platform.http.Json;
import dev.omok.server.player.Secrets;
import dev.omok.server.push.outbox.Notice;
import dev.omok.server.push.outbox.Subscription;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Hands one encrypted message to a push service (RFC 8030 and 8291). */
@Singleton
final class PushClient {
  private static final Logger LOG = Logger.getLogger(PushClient.class);

  static final Duration ANSWER_WITHIN = Duration.ofSeconds(10);

  private static final int MAX_TOPIC_LENGTH = 32;
  private static final int RECORD_SIZE_AT = 16;
  private static final int RECORD_SIZE = 4096;

  /** What has become of a message. */
  enum Outcome implements Named {
    SENT,
    /** The subscription has ended. */
    GONE,
    /** The service is busy, broken or out of reach, and may take it later. */
    FAILED,
    /** Sending it again would not help. */
    REFUSED
  }

  /**
   * @param retryAfter how long the service has asked to be left alone
   */
  record Answer(Outcome outcome, Optional<Duration> retryAfter) {
    Answer(Outcome outcome) {
      this(outcome, Optional.empty());
    }
  }

  private final PushHosts hosts;
  private final Vapid vapid;
  private final InstantSource wall;
  private final Executor workers;

  /** Made on first use, since it has a thread of its own. */
  private @Nullable HttpClient http;

  PushClient(PushHosts hosts, Vapid vapid, InstantSource wall, ExecutorService workers) {
    this.hosts = hosts;
    this.vapid = vapid;
    this.wall = wall;
    this.workers = workers;
  }

  /** It encrypts on the caller's thread, and holds none while it waits. */
  CompletableFuture<Answer> send(Subscription device, Notification notification) {
    // The operator may have taken the host off the list since the device subscribed.
    if (hosts.serviceOf(device.endpoint()).isEmpty()) {
      return completedFuture(new Answer(Outcome.REFUSED));
    }
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(device.endpoint()))
            .version(
                device.service().startsWith("https:")
                    ? HttpClient.Version.HTTP_2
                    : HttpClient.Version.HTTP_1_1)
            .timeout(ANSWER_WITHIN)
            .header("Authorization", vapid.authorization(device))
            .header("Content-Type", "application/octet-stream")
            .header("Content-Encoding", "aes128gcm")
            .header("TTL", Long.toString(notification.ttlSeconds()))
            // Anything less waits until a sleeping phone wakes by itself.
            .header("Urgency", notification.kind() == Notice.Kind.RESULT ? "normal" : "high")
            // The service can read this, and a game's id is the key to the game.
            .header(
                "Topic",
                Secrets.hash(device.auth() + notification.path()).substring(0, MAX_TOPIC_LENGTH))
            .POST(HttpRequest.BodyPublishers.ofByteArray(encrypt(device, Json.bytes(notification))))
            .build();
    // The time limit ends with the headers, so the body is not waited for.
    return http()
        .sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
        .thenApply(response -> answerOf(device, response))
        .exceptionally(failure -> new Answer(Outcome.FAILED));
  }

  private static byte[] encrypt(Subscription device, byte[] plain) {
    byte[] message =
        MessageEncryptions.of()
            .encrypt(
                UserAgentMessageEncryptionKeyInfo.of(device.p256dh(), device.auth()),
                PushMessage.of(plain))
            .toBytes();
    // The library states the record's own size, where RFC 8291 asks for a greater one.
    return ByteBuffer.wrap(message).putInt(RECORD_SIZE_AT, RECORD_SIZE).array();
  }

  private Answer answerOf(Subscription device, HttpResponse<InputStream> response) {
    try {
      response.body().close();
    } catch (IOException e) {
      LOG.debug("An answer did not close cleanly", e);
    }
    int status = response.statusCode();
    if (status / 100 == 2) {
      return new Answer(Outcome.SENT);
    }
    if (status == 404 || status == 410) {
      return new Answer(Outcome.GONE);
    }
    if (status == 429 || status / 100 == 5) {
      return new Answer(
          Outcome.FAILED, response.headers().firstValue("Retry-After").flatMap(this::delayOf));
    }
    LOG.debugf("%s refused a message with status %d", device.service(), status);
    return new Answer(Outcome.REFUSED);
  }

  /** The header holds seconds or a date. */
  private Optional<Duration> delayOf(String header) {
    if (header.matches("\\d{1,9}")) {
      return Optional.of(Duration.ofSeconds(Long.parseLong(header)));
    }
    try {
      return Optional.of(
          Duration.between(
              wall.instant(), ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME)));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  private synchronized HttpClient http() {
    if (http == null) {
      http =
          HttpClient.newBuilder()
              .executor(workers)
              .followRedirects(HttpClient.Redirect.NEVER)
              .connectTimeout(ANSWER_WITHIN)
              .build();
    }
    return http;
  }
}
