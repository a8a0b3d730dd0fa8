package dev.omok.server.contract;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.callback.QuarkusTestBeforeEachCallback;
import io.quarkus.test.junit.callback.QuarkusTestMethodContext;
import io.restassured.RestAssured;
import io.restassured.filter.Filter;
import io.restassured.filter.FilterContext;
import io.restassured.response.Response;
import io.restassured.specification.FilterableRequestSpecification;
import io.restassured.specification.FilterableResponseSpecification;

/** Fails any Quarkus test that gets an answer which the OpenAPI document does not describe. */
public final class ContractFilter implements QuarkusTestBeforeEachCallback, Filter {
  @Override
  public void beforeEach(QuarkusTestMethodContext test) {
    if (RestAssured.filters().stream().noneMatch(ContractFilter.class::isInstance)) {
      RestAssured.filters(this);
    }
  }

  @Override
  public Response filter(
      FilterableRequestSpecification request,
      FilterableResponseSpecification expected,
      FilterContext context) {
    Response response = context.next(request, expected);
    for (Contract.Operation operation : Contract.operations()) {
      if (operation.serves(request.getMethod(), request.getDerivedPath())) {
        assertThat(
                Contract.departures(
                    operation, response.statusCode(), response.contentType(), response.asString()))
            .as("departures of %s %s from the document", operation.method(), operation.path())
            .isEmpty();
        break; // "/puzzles/daily" comes before "/puzzles/{id}".
      }
    }
    return response;
  }
}
