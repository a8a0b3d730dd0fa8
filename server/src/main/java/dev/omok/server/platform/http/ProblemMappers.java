package dev.omok.server.platform.http;

import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns whatever a resource method throws into a problem. */
class ProblemMappers {
  @ServerExceptionMapper
  Response any(Throwable failure) {
    return Problem.of(failure).response();
  }

  @ServerExceptionMapper
  Response routing(WebApplicationException failure) {
    int status = failure.getResponse().getStatus();
    Problem problem =
        switch (status) {
          case 404 -> Problem.notFound("There is no such route. /q/swagger-ui lists them all.");
          case 405 ->
              new Problem(
                  status,
                  "method-not-allowed",
                  "This route takes another method; see /q/swagger-ui.");
          case 406 ->
              new Problem(
                  status,
                  "not-acceptable",
                  "This route cannot answer in a type that Accept names.");
          default ->
              new Problem(
                  status, "bad-request", "The request's address or headers cannot be read.");
        };
    // Nothing private is in it, and a page that mistypes a route should be able to read why.
    return Response.fromResponse(problem.response())
        .header("Access-Control-Allow-Origin", "*")
        .build();
  }
}
