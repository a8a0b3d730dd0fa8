package dev.omok.server.http;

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
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Every open WebSocket of this node. */
@Singleton
public final class Wires {
  private static final Logger LOG = Logger.getLogger(Wires.class);

  /** The name that {@code quarkus-websockets} gives its frame decoder. */
  private static final String DECODER = "ws-decoder";

  private static final Duration GOODBYE_WITHIN = Duration.ofSeconds(1);

  private final Limits limits;
  private final InstantSource clock;
  private final Set<Wire> open = ConcurrentHashMap.newKeySet();

  Wires(Limits limits, InstantSource clock, MeterRegistry metrics) {
    this.limits = limits;
    this.clock = clock;
    Gauge.builder("omok.sockets", open, Set::size).description("Open WebSockets").register(metrics);
  }

  /** Puts a new socket under the limits. It is empty, and being closed, if it is one too many. */
  public Optional<Wire> admit(Session session) {
    Channel channel = ((UndertowSession) session).getChannel();
    String address = channel.attr(RequestGuard.ADDRESS).get();
    Wire wire = new Wire(channel, limits.allowance(Limit.MESSAGES), clock);
    wire.install(DECODER);
    open.add(wire);
    boolean admitted = limits.admitSocket(address);
    wire.onClose(
        () -> {
          open.remove(wire);
          limits.releaseSocket(address);
        });
    if (!admitted) {
      wire.close(Wire.Close.TOO_MANY);
      return Optional.empty();
    }
    return Optional.of(wire);
  }

  /** Ends a socket after an error. Broken links and broken frames are everyday, and not logged. */
  public static void failed(Session session, Throwable failure) {
    boolean everyday = failure instanceof IOException || failure instanceof CodecException;
    LOG.log(everyday ? Logger.Level.DEBUG : Logger.Level.ERROR, "A socket failed", failure);
    var unused = ((UndertowSession) session).getChannel().close();
  }

  /** Tells every client to reconnect, which takes it to another node or to this one's successor. */
  void stop(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    List<Wire> wires = List.copyOf(open);
    CountDownLatch closed = new CountDownLatch(wires.size());
    for (Wire wire : wires) {
      wire.onClose(closed::countDown);
      wire.close(Wire.Close.RESTARTING);
    }
    boolean unused = closed.await(GOODBYE_WITHIN.toMillis(), TimeUnit.MILLISECONDS);
  }
}
