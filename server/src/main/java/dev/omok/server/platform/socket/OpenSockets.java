package dev.omok.server.platform.socket;

import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.RequestGuard;
import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.platform.refusal.Refused;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.codec.CodecException;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.undertow.websockets.UndertowSession;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.websocket.Session;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Every open WebSocket and event stream of this node. */
@Singleton
public final class OpenSockets {
  private static final Logger LOG = Logger.getLogger(OpenSockets.class);

  /** The name that {@code quarkus-websockets} gives its frame decoder. */
  private static final String DECODER = "ws-decoder";

  private static final Duration GOODBYE_WITHIN = Duration.ofSeconds(1);

  private final RateLimiter limits;
  private final InstantSource clock;
  private final Set<Connection> open = ConcurrentHashMap.newKeySet();

  OpenSockets(RateLimiter limits, InstantSource clock, MeterRegistry metrics) {
    this.limits = limits;
    this.clock = clock;
    Gauge.builder("omok.sockets", open, Set::size)
        .description("Open WebSockets and event streams")
        .register(metrics);
  }

  /** Puts a new socket under the limits. It is empty, and being closed, if it is one too many. */
  public Optional<LimitedSocket> admit(Session session) {
    Channel channel = ((UndertowSession) session).getChannel();
    String address = channel.attr(RequestGuard.HANDSHAKE).get().address();
    // Sockets that open together, as after a restart, must not be pinged together ever after.
    Duration firstPause =
        Duration.ofMillis(
            ThreadLocalRandom.current().nextLong(LimitedSocket.PING_EVERY.toMillis())
                + LimitedSocket.ANSWER_WITHIN.toMillis());
    LimitedSocket socket =
        new LimitedSocket(channel, limits.allowance(RateLimit.MESSAGES), clock, firstPause);
    socket.install(DECODER);
    boolean admitted = limits.admitSocket(address);
    track(socket);
    if (!admitted) {
      socket.close(LimitedSocket.Close.TOO_MANY);
      return Optional.empty();
    }
    return Optional.of(socket);
  }

  /** Answers a request with events. The stream counts as one of its address's sockets. */
  public EventStream admit(Exchange exchange) {
    String address = exchange.address();
    if (!limits.admitSocket(address)) {
      limits.releaseSocket(address);
      throw Refused.overLimit(
              "rate-limited", "Too many sockets and feeds are open. Close one first.")
          .retryAfter(1);
    }
    EventStream stream = new EventStream(exchange);
    track(stream);
    return stream;
  }

  private void track(Connection connection) {
    String address = connection.address();
    open.add(connection);
    connection.onClose(
        () -> {
          open.remove(connection);
          limits.releaseSocket(address);
        });
  }

  /** Ends a socket after an error. Broken links and broken frames are everyday, and not logged. */
  public static void failed(Session session, Throwable failure) {
    boolean everyday = failure instanceof IOException || failure instanceof CodecException;
    LOG.log(everyday ? Logger.Level.DEBUG : Logger.Level.ERROR, "A socket failed", failure);
    var unused = ((UndertowSession) session).getChannel().close();
  }

  /** Tells every client to reconnect, which takes it to another node or to this one's successor. */
  void stop(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    List<Connection> sockets = List.copyOf(open);
    CountDownLatch closed = new CountDownLatch(sockets.size());
    for (Connection socket : sockets) {
      socket.onClose(closed::countDown);
      socket.close(LimitedSocket.Close.RESTARTING);
    }
    boolean unused = closed.await(GOODBYE_WITHIN.toMillis(), TimeUnit.MILLISECONDS);
  }
}
