package dev.omok.server.platform.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.omok.server.platform.limits.RateLimit;
import dev.omok.server.platform.limits.RateLimiter;
import dev.omok.server.testing.ManualClock;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.ContinuationWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LimitedSocketTest {
  private final ManualClock clock = new ManualClock();
  private final EmbeddedChannel channel = new EmbeddedChannel();
  private final LimitedSocket socket =
      new LimitedSocket(
          channel,
          new RateLimiter("on", clock).allowance(RateLimit.MESSAGES),
          clock,
          LimitedSocket.PING_EVERY);

  @BeforeEach
  void install() {
    channel.freezeTime();
    channel.pipeline().addLast("decoder", new ChannelInboundHandlerAdapter());
    socket.install("decoder");
  }

  private void passes(Duration time) {
    for (long left = time.toMillis(); left > 0; left -= 1000) {
      clock.advance(Duration.ofMillis(Math.min(left, 1000)));
      channel.advanceTimeBy(Math.min(left, 1000), TimeUnit.MILLISECONDS);
      channel.runPendingTasks();
    }
  }

  private void sayHello() {
    socket.greeted();
    channel.runPendingTasks();
  }

  @Test
  void aSocketThatNeverSaysHelloIsClosedEvenIfItIgnoresTheCloseFrame() {
    passes(LimitedSocket.HELLO_WITHIN.minusMillis(1));
    assertThat(channel.outboundMessages()).isEmpty();

    passes(Duration.ofMillis(1));
    assertThat(channel.<CloseWebSocketFrame>readOutbound().statusCode()).isEqualTo(1008);
    passes(Duration.ofSeconds(2));
    assertThat(channel.isOpen()).isFalse();
  }

  @Test
  void lagIsTheRoundTripOfThePingsThatTheServerSent() {
    sayHello();
    passes(Duration.ofMillis(240));
    channel.writeInbound(new PongWebSocketFrame());
    passes(Duration.ofSeconds(5));
    channel.writeInbound(new PongWebSocketFrame());

    assertThat(socket.lagMs()).isEqualTo(240);
  }

  @Test
  void aLinkThatAnswersNoPingsIsClosed() {
    sayHello();
    IntStream.range(1, LimitedSocket.MAX_SILENT_PINGS)
        .forEach(ping -> passes(LimitedSocket.PING_EVERY));
    assertThat(channel.isOpen()).isTrue();

    passes(LimitedSocket.PING_EVERY);

    assertThat(channel.isOpen()).isFalse();
  }

  @Test
  void oneUnansweredPingIsReportedAndSoIsTheClientsReturn() {
    List<Boolean> silences = new ArrayList<>();
    socket.onSilence(silences::add);
    sayHello();
    channel.writeInbound(new PongWebSocketFrame());
    passes(LimitedSocket.PING_EVERY);
    assertThat(silences).isEmpty();

    passes(LimitedSocket.ANSWER_WITHIN);
    assertThat(silences).containsExactly(true);

    channel.writeInbound(new PongWebSocketFrame());
    assertThat(silences).containsExactly(true, false);
  }

  @Test
  void aFloodOfFramesOfAnyKindClosesTheSocket() {
    IntStream.rangeClosed(0, RateLimit.MESSAGES.count)
        .forEach(frame -> channel.writeInbound(new PingWebSocketFrame()));

    assertThat(channel.inboundMessages()).hasSize(RateLimit.MESSAGES.count);
    assertThat(channel.<CloseWebSocketFrame>readOutbound().statusCode()).isEqualTo(4429);
  }

  @Test
  void aLetterSplitBetweenFragmentsArrivesWhole() {
    byte[] text = "오목".getBytes(UTF_8);

    channel.writeInbound(
        new TextWebSocketFrame(false, 0, Unpooled.copiedBuffer(text, 0, 4)),
        new ContinuationWebSocketFrame(true, 0, Unpooled.copiedBuffer(text, 4, 2)));

    assertThat(channel.<TextWebSocketFrame>readInbound().text()).isEqualTo("오목");
  }
}
