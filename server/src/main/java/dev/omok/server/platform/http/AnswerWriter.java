package dev.omok.server.platform.http;

import dev.omok.core.format.Format;
import dev.omok.server.platform.refusal.Refused;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Turns what a route returns into bytes, or into a stream, and frees the route's worker. */
class AnswerWriter {
  private static final String JSON = "application/json";

  private final Workers workers;
  private final AnswerGuard guard;

  AnswerWriter(Workers workers, OpenExchanges exchanges) {
    this.workers = workers;
    this.guard = new AnswerGuard(exchanges);
  }

  @ServerResponseFilter
  Uni<Void> write(ContainerResponseContext answer, RoutingContext context) {
    Exchange exchange = Exchange.of(context);
    if (exchange == null) {
      return Uni.createFrom().voidItem();
    }
    if (answer.getEntity() instanceof Streamed<?> streamed) {
      exchange.leaveLane();
      return stream(answer, exchange, streamed);
    }
    try {
      encode(answer, exchange);
    } catch (RuntimeException failure) {
      Problems.replace(answer, Refused.of(failure));
    }
    if (exchange.holds(Quota.BUILDERS)) {
      // Counted before the next in line is let in.
      exchange.overdraw(Quota.ANSWERS, AnswerGuard.bytesOf(answer.getEntity()).length);
    }
    exchange.leaveLane();
    return guard.sendIfLarge(answer, exchange);
  }

  private static void encode(ContainerResponseContext answer, Exchange exchange) {
    Object entity = answer.getEntity();
    if (entity instanceof Download file) {
      answer.setEntity(file.bytes);
      answer.getHeaders().putSingle("Content-Type", typeOf(file.mediaType, file.isText, exchange));
      answer.getHeaders().putSingle("Content-Disposition", file.disposition);
    } else if (entity instanceof Record || entity instanceof JsonBytes) {
      answer.setEntity(
          entity instanceof JsonBytes<?> written ? written.utf8() : Json.bytes(entity));
      answer.getHeaders().putSingle("Content-Type", JSON);
    }
  }

  private Uni<Void> stream(
      ContainerResponseContext answer, Exchange exchange, Streamed<?> streamed) {
    Format format = streamed.format();
    String type = format == null ? JSON : typeOf(format.mediaType(), format.isText(), exchange);
    answer.setEntity(null);
    return Uni.createFrom()
        .completionStage(
            workers
                .admitStream(exchange)
                .thenCompose(
                    admitted ->
                        workers.stream(
                            exchange, new AnswerStream(exchange, type), streamed.body())))
        .onFailure()
        .invoke(failure -> Problems.replace(answer, Refused.of(failure)))
        .onFailure()
        .recoverWithNull();
  }

  private static String typeOf(String mediaType, boolean isText, Exchange exchange) {
    return isText ? exchange.typeForText(mediaType) + ";charset=UTF-8" : mediaType;
  }
}
