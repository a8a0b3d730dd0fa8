package dev.omok.server.check;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;

/**
 * Stops reading a request's connection. Pausing the request is not enough: HTTP/2's window is
 * granted whole, and its handler always asks for more.
 */
final class ReadPause extends ChannelOutboundHandlerAdapter {
  private final Channel channel;

  private ReadPause(Channel channel) {
    this.channel = channel;
  }

  static ReadPause of(HttpServerRequest request) {
    ReadPause pause = new ReadPause(((ConnectionBase) request.connection()).channel());
    pause.channel.pipeline().addFirst(pause);
    pause.channel.config().setAutoRead(false);
    return pause;
  }

  @Override
  public void read(ChannelHandlerContext context) {}

  /** Reading goes on once no request of the connection holds a pause. */
  void lift() {
    // The end of an upgrade, or of the connection, has already emptied the pipeline.
    if (channel.pipeline().context(this) != null) {
      channel.pipeline().remove(this);
    }
    if (channel.pipeline().get(ReadPause.class) == null) {
      channel.config().setAutoRead(true);
      channel.read();
    }
  }
}
