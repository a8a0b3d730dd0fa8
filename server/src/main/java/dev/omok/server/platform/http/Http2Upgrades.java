package dev.omok.server.platform.http;

import io.netty.bootstrap.ChannelInitializerExtension;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpUtil;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.function.BiConsumer;

/**
 * Declines the upgrade to HTTP/2 of a request with a long body, which is then answered in HTTP/1.1.
 * Vert.x grants it before the body has arrived, whereupon curl switches and never sends the rest.
 * Netty finds this class as a service, since Vert.x offers no way into a new connection.
 */
@RegisterForReflection
public final class Http2Upgrades extends ChannelInitializerExtension {
  /** Vert.x's name for the handler that upgrades. It adds it when the first bytes arrive. */
  private static final String UPGRADER = "h2c";

  /** Call it before the server starts. */
  public static void enable() {
    System.setProperty(EXTENSIONS_SYSTEM_PROPERTY, "serviceload");
  }

  @Override
  public void postInitializeServerChildChannel(Channel channel) {
    channel.pipeline().addLast(new OnFirstRead(Http2Upgrades::awaitUpgrader));
  }

  private static void awaitUpgrader(Channel channel, Object bytes) {
    channel.pipeline().addLast(new OnFirstRead(Http2Upgrades::precedeUpgrader));
  }

  private static void precedeUpgrader(Channel channel, Object bytes) {
    if (channel.pipeline().get(UPGRADER) != null) {
      channel.pipeline().addBefore(UPGRADER, null, new OnFirstRead(Http2Upgrades::declineIfLong));
    }
  }

  private static void declineIfLong(Channel channel, Object message) {
    if (message instanceof HttpRequest request
        && request.decoderResult().isSuccess()
        && (HttpUtil.is100ContinueExpected(request)
            || HttpUtil.isTransferEncodingChunked(request)
            || HttpUtil.getContentLength(request, 0L) > RouteLimits.SMALL_BODY)) {
      request.headers().remove(HttpHeaderNames.UPGRADE);
    }
  }

  private static final class OnFirstRead extends ChannelInboundHandlerAdapter {
    private final BiConsumer<Channel, Object> action;

    OnFirstRead(BiConsumer<Channel, Object> action) {
      this.action = action;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
      action.accept(context.channel(), message);
      // Removed first, since a finished upgrade empties the pipeline.
      context.pipeline().remove(this);
      context.fireChannelRead(message);
    }
  }
}
