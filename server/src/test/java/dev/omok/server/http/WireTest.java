package dev.omok.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WireTest {
  private final ManualClock clock = new ManualClock();
  private final EmbeddedChannel channel = new EmbeddedChannel();
  private final Wire wire =
      new Wire(channel, new Limits("on", clock).allowance(Limit.MESSAGES), clock);

  @BeforeEach
  void install() {
    channel.freezeTime();
    channel.pipeline().addLast("decoder", new ChannelInboundHandlerAdapter());
    wire.install("decoder");
  }

  private void passes(Duration time) {
    clock.advance(time);
    channel.advanceTimeBy(time.toMillis(), TimeUnit.MILLISECONDS);
    channel.runPendingTasks();
  }

  private void sayHello() {
    wire.greeted();
    channel.runPendingTasks();
  }

  @Test
  void aSocketThatNeverSaysHelloIsClosedEvenIfItIgnoresTheCloseFrame() {
    passes(Wire.HELLO_WITHIN.minusMillis(1));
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

    assertThat(wire.lagMs()).isEqualTo(240);
  }

  @Test
  void aLinkThatAnswersNoPingsIsClosed() {
    sayHello();
    IntStream.range(1, Wire.MAX_SILENT_PINGS).forEach(ping -> passes(Wire.PING_EVERY));
    assertThat(channel.isOpen()).isTrue();

    passes(Wire.PING_EVERY);

    assertThat(channel.isOpen()).isFalse();
  }

  @Test
  void aFloodOfFramesOfAnyKindClosesTheSocket() {
    IntStream.rangeClosed(0, Limit.MESSAGES.count)
        .forEach(frame -> channel.writeInbound(new PingWebSocketFrame()));

    assertThat(channel.inboundMessages()).hasSize(Limit.MESSAGES.count);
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
