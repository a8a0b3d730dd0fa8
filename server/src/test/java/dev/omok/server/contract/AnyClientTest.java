package dev.omok.server.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpVersion;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every route of the OpenAPI document, from clients of every protocol and of no manners. */
@QuarkusTest
class AnyClientTest {
  enum Protocol {
    HTTP_1,
    HTTP_2_BY_UPGRADE,
    HTTP_2_BY_PRIOR_KNOWLEDGE
  }

  enum HangUp {
    BEFORE_THE_BODY,
    DURING_THE_BODY,
    AFTER_THE_BODY,
    DURING_THE_ANSWER
  }

  /** Its answer is far more than a socket holds. */
  private static final String LONG_FILE = "h8 a1 i8 a2 j8 a3 k8 a4 l8\n\n".repeat(20_000);

  private static final Map<String, String> HEAVY =
      Map.of(
          "check", "0 0 0 0 0\n".repeat(20_000),
          "checkBatch", "{\"board\": [[1,1,1,1,1]]}\n".repeat(40_000),
          "checkRecords", LONG_FILE,
          "convertRecords", LONG_FILE,
          "inspect", LONG_FILE);

  private static Vertx vertx;

  @BeforeAll
  static void startClients() {
    vertx = Vertx.vertx();
  }

  @AfterAll
  static void stopClients() {
    vertx.close();
  }

  @ParameterizedTest
  @EnumSource
  void everyRouteAnswers(Protocol protocol) throws Exception {
    Example.tryAll(example -> answer(protocol, example));

    Metrics.awaitNothingHeld(Api.local());
  }

  /** It upgrades with the request itself, body and all, where other clients first ask. */
  @Test
  void everyRouteAnswersJavasOwnClient() throws Exception {
    Example.tryAll(
        example -> {
          HttpRequest request =
              HttpRequest.newBuilder(Api.local().uri(example.uri()))
                  .header("Authorization", "Bearer " + example.token())
                  .method(example.method(), BodyPublishers.ofString(example.body()))
                  .timeout(Duration.ofMinutes(1))
                  .build();
          var response = HttpClient.newHttpClient().send(request, BodyHandlers.ofString());
          assertThat(response.version()).isEqualTo(HttpClient.Version.HTTP_2);
          assertThat(response.statusCode()).as(example.name()).isBetween(200, 204);
          return response.body();
        });
  }

  @ParameterizedTest
  @EnumSource(names = {"HTTP_1", "HTTP_2_BY_PRIOR_KNOWLEDGE"})
  void whoeverHangsUpLeavesNothingHeld(Protocol protocol) throws Exception {
    Example.tryAll(
        example -> {
          String answer = answer(protocol, example);
          for (HangUp moment : HangUp.values()) {
            hangUp(protocol, example, moment);
            Metrics.awaitNothingHeld(Api.local());
          }
          // The repeats have replaced the first transfer code, or recovery code.
          return example.name().matches("startTransfer|changePassword")
              ? answer(protocol, example)
              : answer;
        });
  }

  @Test
  void theSolverStopsForCallersWhoLeaveAndGetsItsPermitsBack() {
    String slow = "{\"moves\": \"h8 h9 i9 g7 j8 i7\", \"timeMs\": 10000}";
    Example solve = new Example("solve", "POST", "/api/v1/solve", "", slow);
    for (int round = 0; round < 10; round++) {
      HttpClientRequest request = start(Protocol.HTTP_1, solve, slow);
      request.end(slow);
      await()
          .pollInterval(Duration.ofMillis(5))
          .until(() -> Metrics.held(Api.local()).containsKey("searches"));
      request.connection().close();
      Metrics.awaitNothingHeld(Api.local());
    }
  }

  private static String answer(Protocol protocol, Example example) {
    HttpClientRequest request = start(protocol, example, example.body());
    Future<String> body =
        request.response().compose(HttpClientResponse::body).map(Buffer::toString);
    request.end(example.body());
    String answer = join(body);
    HttpClientResponse response = request.response().result();
    assertThat(response.statusCode()).as("%s: %s", example.name(), answer).isBetween(200, 204);
    assertThat(response.version())
        .isEqualTo(protocol == Protocol.HTTP_1 ? HttpVersion.HTTP_1_1 : HttpVersion.HTTP_2);
    request.connection().close();
    return answer;
  }

  private static void hangUp(Protocol protocol, Example example, HangUp moment) {
    String body = HEAVY.getOrDefault(example.name(), example.body() + "  ");
    HttpClientRequest request = start(protocol, example, body);
    request.exceptionHandler(expected -> {});
    Future<HttpClientResponse> head =
        request.response().onSuccess(answer -> answer.pause().exceptionHandler(expected -> {}));
    join(
        switch (moment) {
          case BEFORE_THE_BODY -> request.sendHead();
          case DURING_THE_BODY -> request.write(body.substring(0, body.length() / 2));
          case AFTER_THE_BODY -> request.end(body);
          case DURING_THE_ANSWER -> request.end(body).compose(sent -> head).mapEmpty();
        });
    // In HTTP/2 this drops the one stream, as a browser does, and keeps the connection.
    request.reset();
    if (protocol == Protocol.HTTP_1) {
      request.connection().close();
    }
  }

  private static HttpClientRequest start(Protocol protocol, Example example, String body) {
    HttpClientOptions options =
        new HttpClientOptions()
            .setProtocolVersion(
                protocol == Protocol.HTTP_1 ? HttpVersion.HTTP_1_1 : HttpVersion.HTTP_2)
            .setHttp2ClearTextUpgrade(protocol == Protocol.HTTP_2_BY_UPGRADE);
    HttpMethod method = HttpMethod.valueOf(example.method());
    return join(vertx
            .createHttpClient(options)
            .request(method, RestAssured.port, "127.0.0.1", example.uri()))
        .putHeader("Authorization", "Bearer " + example.token())
        .putHeader("Content-Length", String.valueOf(body.getBytes(UTF_8).length));
  }

  private static <T> T join(Future<T> future) {
    return future.toCompletionStage().toCompletableFuture().orTimeout(1, TimeUnit.MINUTES).join();
  }
}
