package dev.omok.server.platform.http;

import dev.omok.server.platform.refusal.Refused;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import jakarta.validation.ConstraintViolationException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.core.Response;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Sends every failure as an RFC 9457 problem. Only this class knows a refusal's HTTP status. */
public class Problems {
  public static final String MEDIA_TYPE = "application/problem+json";

  @ServerExceptionMapper
  Response any(Throwable failure) {
    return response(Refused.of(failure)).build();
  }

  @ServerExceptionMapper
  Response invalid(ConstraintViolationException failure) {
    return any(BodyBinder.refusal(failure.getConstraintViolations()));
  }

  @ServerExceptionMapper
  Response routing(WebApplicationException failure) {
    if (failure.getCause() instanceof Refused badParameter) {
      return any(badParameter);
    }
    int status = failure.getResponse().getStatus();
    Refused refused =
        switch (status) {
          case 404 -> Refused.notFound("There is no such route. /q/swagger-ui lists them all.");
          case 405 ->
              Refused.invalid(
                  "method-not-allowed", "This route takes another method; see /q/swagger-ui.");
          case 406 ->
              Refused.invalid(
                  "not-acceptable", "This route cannot answer in a type that Accept names.");
          default -> Refused.invalid("The request's address or headers cannot be read.");
        };
    // Nothing private is in it, and a page that mistypes a route should be able to read why.
    return response(status, refused).header("Access-Control-Allow-Origin", "*").build();
  }

  /** Answers outside a route, where throwing would reach no mapper. */
  static void send(Refused refused, HttpServerResponse response) {
    Response problem = response(refused).build();
    problem.getStringHeaders().forEach(response.headers()::set);
    response.setStatusCode(problem.getStatus()).end(Buffer.buffer((byte[]) problem.getEntity()));
  }

  /** Takes the place of an answer that has not been sent. */
  static void replace(ContainerResponseContext answer, Refused refused) {
    Response problem = response(refused).build();
    answer.getHeaders().clear();
    answer.setStatus(problem.getStatus());
    answer.setEntity(problem.getEntity());
    answer.getHeaders().putAll(problem.getHeaders());
  }

  private static int status(Refused.Kind kind) {
    return switch (kind) {
      case INVALID -> 400;
      case UNAUTHENTICATED -> 401;
      case FORBIDDEN -> 403;
      case NOT_FOUND -> 404;
      case UNACCEPTABLE -> 406;
      case TIMEOUT -> 408;
      case CONFLICT -> 409;
      case TOO_LARGE -> 413;
      case OVER_LIMIT -> 429;
      case INTERNAL -> 500;
      case UNAVAILABLE -> 503;
    };
  }

  private static Response.ResponseBuilder response(Refused refused) {
    return response(status(refused.kind()), refused);
  }

  private static Response.ResponseBuilder response(int status, Refused refused) {
    Map<String, Object> members = new LinkedHashMap<>();
    members.put("title", HttpResponseStatus.valueOf(status).reasonPhrase());
    members.put("status", status);
    members.putAll(refused.members());
    return Response.status(status)
        .header("Content-Type", MEDIA_TYPE)
        .header("Retry-After", refused.retryAfterSeconds() > 0 ? refused.retryAfterSeconds() : null)
        .header("WWW-Authenticate", status == 401 ? "Bearer" : null)
        .entity(Json.bytes(members));
  }
}
