package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.Refused;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.net.impl.ConnectionBase;
import io.vertx.ext.web.LanguageHeader;
import io.vertx.ext.web.MIMEHeader;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One request to the API and its answer. It holds what the request has taken of each {@link Quota},
 * and gives all of it back once the request is over and its work has stopped, however either ends.
 */
public final class Exchange {
  private static final String KEY = Exchange.class.getName();
  private static final long NEVER = Long.MAX_VALUE;

  final RoutingContext context;
  private final Context eventLoop;
  private final String address;
  private final Quotas quotas;
  private final InstantSource clock;
  private final long[] held = new long[Quota.values().length];

  /** The request itself, and each piece of work that runs for it. */
  private int holders = 1;

  private @Nullable Lane lane;
  private byte[] body = {};
  private volatile boolean over;
  private volatile long deadline = NEVER;
  private volatile Runnable onLate = () -> {};

  Exchange(RoutingContext context, String address, Quotas quotas, InstantSource clock) {
    this.context = context.put(KEY, this);
    this.eventLoop = context.vertx().getOrCreateContext();
    this.address = address;
    this.quotas = quotas;
    this.clock = clock;
  }

  public static Exchange of(RoutingContext context) {
    return context.get(KEY);
  }

  /** The client's address, as the key that limits are counted under. */
  public String address() {
    return address;
  }

  /** Whether the answer has been sent or the client has gone. Work should then stop. */
  public boolean isOver() {
    return over;
  }

  /** For its headers and cookies. */
  public HttpServerRequest request() {
    return context.request();
  }

  /** The ranges of the Accept header, the best liked first. */
  public List<MIMEHeader> acceptedTypes() {
    return context.parsedHeaders().accept();
  }

  /** The most wanted first. */
  public List<LanguageHeader> acceptedLanguages() {
    return context.acceptableLanguages();
  }

  /** Tells a client that waits for permission to send its body. */
  public void inviteBody() {
    if (request().headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
      request().response().writeContinue();
    }
  }

  public Vertx vertx() {
    return context.vertx();
  }

  /** Runs once the answer has been sent or the client has gone. Call it on the event loop. */
  public void onEnd(Runnable action) {
    context.addEndHandler(end -> action.run());
  }

  public byte[] body() {
    return body;
  }

  /** The body from its start. Reading fails once the client has gone, which stops a long parse. */
  public InputStream bodyStream() {
    return new ByteArrayInputStream(body) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        checkOpen();
        return super.read(into, offset, length);
      }
    };
  }

  /** The type to send some text as: its own, unless the client accepts only plain text. */
  public String typeForText(String ownType) {
    return "text/plain".equals(context.request().getHeader("Accept")) ? "text/plain" : ownType;
  }

  void setBody(byte[] body) {
    this.body = body;
  }

  /** Throws if the client has gone, which ends the work for it. */
  public void checkOpen() {
    if (over) {
      throw gone();
    }
  }

  boolean hasRoom(Quota quota) {
    return quotas.hasRoom(quota, address, 1);
  }

  synchronized boolean holds(Quota quota) {
    return held[quota.ordinal()] > 0;
  }

  public synchronized boolean take(Quota quota, long amount) {
    synchronized (quotas) {
      if (over || !quotas.hasRoom(quota, address, amount)) {
        return false;
      }
      overdraw(quota, amount);
      return true;
    }
  }

  /** Takes more or gives up all, in one step, so that of two that collide one gets through. */
  synchronized boolean takeOrYield(Quota quota, long amount) {
    synchronized (quotas) {
      boolean taken = take(quota, amount);
      if (!taken) {
        giveBack(quota);
      }
      return taken;
    }
  }

  /** Counts what exists already, whether or not there is room for it. */
  synchronized void overdraw(Quota quota, long amount) {
    if (!over && amount > 0) {
      quotas.take(quota, address, amount);
      held[quota.ordinal()] += amount;
    }
  }

  public synchronized void giveBack(Quota quota) {
    if (holds(quota)) {
      quotas.giveBack(quota, address, held[quota.ordinal()]);
      held[quota.ordinal()] = 0;
      if (quota.isWaitedFor()) {
        onEventLoop(quotas::announceRoom);
      }
    }
  }

  /** From here until {@link #leaveLane}, what the request holds stays held even if it is over. */
  synchronized void enterLane(Lane lane) {
    this.lane = lane;
    countHolders(1);
  }

  synchronized void leaveLane() {
    if (lane != null) {
      giveBack(lane.quota);
      lane = null;
      countHolders(-1);
    }
  }

  /** Runs work unless the client has gone by then. Cancelling the result skips no clean-up. */
  public <T> CompletableFuture<T> run(Executor threads, Supplier<T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    threads.execute(
        () -> {
          countHolders(1);
          try {
            checkOpen();
            result.complete(work.get());
          } catch (RuntimeException | Error failure) {
            result.completeExceptionally(over ? gone() : failure);
          } finally {
            countHolders(-1);
          }
        });
    return result;
  }

  /** Nobody will read it, but it ends the route without a line in the log. */
  static Refused gone() {
    return Refused.invalid("The client left before its answer.");
  }

  /** Breaks the answer off, so that half of one cannot pass for the whole. */
  public void abort() {
    HttpServerRequest request = context.request();
    if (request.version() == HttpVersion.HTTP_2) {
      request.response().reset();
    } else {
      // Vert.x's own ways to close would first wait for the client to read.
      var unused = ((ConnectionBase) request.connection()).channelHandlerContext().close();
    }
  }

  public void onEventLoop(Runnable action) {
    eventLoop.runOnContext(now -> action.run());
  }

  /** Starts waiting for the client, in place of any earlier wait. */
  void expectWithin(Duration patience, Runnable otherwise) {
    onLate = otherwise;
    deadline = clock.millis() + patience.toMillis();
  }

  void expectNothing() {
    deadline = NEVER;
  }

  void checkDeadline(long now) {
    if (now >= deadline) {
      onEventLoop(
          () -> {
            if (now >= deadline) {
              expectNothing();
              onLate.run();
            }
          });
    }
  }

  /** Whatever waits for the client is told at once that it will not come. */
  synchronized void end() {
    if (!over) {
      over = true;
      countHolders(-1);
      if (deadline != NEVER) {
        onEventLoop(onLate);
      }
    }
  }

  private synchronized void countHolders(int change) {
    holders += change;
    if (holders == 0) {
      for (Quota quota : Quota.values()) {
        giveBack(quota);
      }
    }
  }
}
