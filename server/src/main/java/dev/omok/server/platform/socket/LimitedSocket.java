package dev.omok.server.platform.socket;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.RequestGuard;
import dev.omok.server.platform.refusal.Refused;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelPromise;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A WebSocket with limits. {@code quarkus-websockets} buffers fragments and unsent messages without
 * end, so this sits below it in the channel and sees every frame first. Any thread may send or
 * close; everything else happens on the channel's event loop.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A write that fails closes the channel.
public final class LimitedSocket extends ChannelDuplexHandler implements Connection {
  static final int MAX_MESSAGE_BYTES = 4096;
  static final int MAX_UNSENT_BYTES = 256 * 1024;
  static final Duration HELLO_WITHIN = Duration.ofSeconds(10);
  static final Duration PING_EVERY = Duration.ofSeconds(10);
  static final int MAX_SILENT_PINGS = 3;

  /** A client that leaves a ping unanswered for this long has probably gone, but may come back. */
  static final Duration ANSWER_WITHIN = Duration.ofSeconds(4);

  /** Time for the client to read a close frame; closing at once could reset the link under it. */
  private static final Duration CLOSE_WITHIN = Duration.ofSeconds(2);

  /** Left alone, the kernel would hold megabytes for each stalled reader. */
  private static final int KERNEL_BUFFER_BYTES = 64 * 1024;

  /** Why the server closes a socket. */
  public enum Close {
    BINARY(1003, "Send text, not binary"),
    NO_HELLO(1008, "Say hello first"),
    TOO_LARGE(1009, "A message may have " + MAX_MESSAGE_BYTES + " bytes"),
    RESTARTING(1012, "The server is restarting"),
    TRY_LATER(1013, "Try again in a moment"),
    SIGNED_OUT(4401, "The session has ended"),
    BANNED(4403, "Banned"),
    NO_SUCH_GAME(4404, "No such game"),
    TOO_MANY(4429, "Too many sockets or messages");

    final int code;
    private final String reason;

    Close(int code, String reason) {
      this.code = code;
      this.reason = reason;
    }
  }

  private final Channel channel;
  private final BooleanSupplier allowance;
  private final InstantSource clock;
  private volatile boolean greeted;
  private volatile long lagMs;
  private Future<?> timer = completedFuture(null);
  private volatile Consumer<Boolean> onSilence = silent -> {};
  private boolean silent;
  private Duration pause;
  private boolean closing;
  private int messageBytes;
  private int silentPings;
  private long pingSentAt = -1;

  /**
   * @param firstPause between the first two pings, which sets where in the period the rest fall
   */
  LimitedSocket(
      Channel channel, BooleanSupplier allowance, InstantSource clock, Duration firstPause) {
    pause = firstPause;
    this.channel = channel;
    this.allowance = allowance;
    this.clock = clock;
  }

  /** Takes its place in the channel, after the handler of this name. */
  void install(String decoder) {
    channel
        .config()
        .setWriteBufferWaterMark(new WriteBufferWaterMark(MAX_UNSENT_BYTES / 2, MAX_UNSENT_BYTES));
    channel.config().setOption(ChannelOption.SO_SNDBUF, KERNEL_BUFFER_BYTES);
    // Fragments are joined as bytes; the library would decode each alone and break a split letter.
    channel
        .pipeline()
        .addAfter(decoder, "omok-limits", this)
        .addAfter("omok-limits", "omok-fragments", new WebSocketFrameAggregator(MAX_MESSAGE_BYTES));
    after(HELLO_WITHIN, this::checkHello);
    onClose(() -> timer.cancel(false));
  }

  @Override
  public String address() {
    return channel.attr(RequestGuard.HANDSHAKE).get().address();
  }

  /** The token in the handshake's cookie. */
  public Optional<String> sessionToken() {
    return channel.attr(RequestGuard.HANDSHAKE).get().sessionToken();
  }

  /** The client's recent round trip time. */
  public long lagMs() {
    return lagMs;
  }

  /** Notes that the client has said hello, and starts to measure its lag. */
  public void greeted() {
    if (!greeted) {
      greeted = true;
      onLoop(this::ping);
    }
  }

  /** Tells of a client that has stopped answering with true, and of its next frame with false. */
  public void onSilence(Consumer<Boolean> action) {
    onSilence = action;
  }

  @Override
  public void send(byte[] text) {
    onLoop(() -> sendNow(text));
  }

  @Override
  public void close(Close why) {
    onLoop(() -> closeNow(why));
  }

  @Override
  public void close(Close why, Refused cause) {
    byte[] last = Json.error(cause);
    onLoop(
        () -> {
          sendNow(last);
          closeNow(why);
        });
  }

  @Override
  public void onClose(Runnable action) {
    channel.closeFuture().addListener(closed -> action.run());
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object message) {
    WebSocketFrame frame = (WebSocketFrame) message;
    if (!closing && admit(frame)) {
      context.fireChannelRead(frame);
      return;
    }
    frame.release();
    if (frame instanceof CloseWebSocketFrame) {
      channel.close();
    }
  }

  @Override
  public void write(ChannelHandlerContext context, Object frame, ChannelPromise promise) {
    context.write(frame, promise);
    if (!channel.isWritable()) {
      // A reader this far behind would not read a close frame either.
      closing = true;
      channel.close();
    }
  }

  private boolean admit(WebSocketFrame frame) {
    silentPings = 0;
    setSilent(false);
    if (frame instanceof TextWebSocketFrame || frame instanceof ContinuationWebSocketFrame) {
      messageBytes =
          frame.content().readableBytes()
              + (frame instanceof TextWebSocketFrame ? 0 : messageBytes);
    }
    if (!allowance.getAsBoolean()) {
      closeNow(Close.TOO_MANY);
    } else if (frame instanceof BinaryWebSocketFrame) {
      closeNow(Close.BINARY);
    } else if (messageBytes > MAX_MESSAGE_BYTES) {
      closeNow(Close.TOO_LARGE);
    } else if (frame instanceof PongWebSocketFrame) {
      measureLag();
      return false;
    }
    return !closing;
  }

  private void measureLag() {
    if (pingSentAt >= 0) {
      long sample = clock.millis() - pingSentAt;
      lagMs = lagMs == 0 ? sample : (lagMs + sample) / 2;
      pingSentAt = -1;
    }
  }

  private void ping() {
    if (++silentPings > MAX_SILENT_PINGS) {
      channel.close();
    } else if (!closing) {
      pingSentAt = clock.millis();
      channel.writeAndFlush(new PingWebSocketFrame());
      after(ANSWER_WITHIN, this::checkAnswer);
    }
  }

  private void checkAnswer() {
    setSilent(silentPings > 0);
    after(pause.minus(ANSWER_WITHIN), this::ping);
    pause = PING_EVERY;
  }

  private void setSilent(boolean now) {
    if (now != silent) {
      silent = now;
      onSilence.accept(now);
    }
  }

  private void checkHello() {
    if (!greeted) {
      closeNow(Close.NO_HELLO);
    }
  }

  private void sendNow(byte[] text) {
    if (!closing) {
      channel.writeAndFlush(new TextWebSocketFrame(Unpooled.wrappedBuffer(text)));
    }
  }

  private void closeNow(Close why) {
    if (!closing) {
      closing = true;
      channel.writeAndFlush(new CloseWebSocketFrame(why.code, why.reason));
      after(CLOSE_WITHIN, channel::close);
    }
  }

  /** One timer at a time is enough: for the hello, a ping, its answer, or the close. */
  private void after(Duration delay, Runnable action) {
    timer.cancel(false);
    if (channel.isOpen()) {
      timer = channel.eventLoop().schedule(action, delay.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  /**
   * Always through the queue: a write made on the loop itself would overtake those waiting there.
   */
  private void onLoop(Runnable action) {
    if (channel.isOpen()) {
      channel.eventLoop().execute(action);
    }
  }
}
