package dev.omok.server.testing;

import static io.restassured.RestAssured.given;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.util.Map;

/** A server's address, and the calls that tests make again and again. */
public record Api(int port) {
  public static final String PASSWORD = "five in a row";
  public static final String OPERATOR_TOKEN = "test-operator-token";

  /** The server that Quarkus started for this test. */
  public static Api local() {
    return new Api(RestAssured.port);
  }

  public RequestSpecification request() {
    return given().port(port).contentType("application/json");
  }

  public URI uri(String path) {
    return URI.create("http://127.0.0.1:" + port + path);
  }

  public Person person(String name) {
    var player =
        request()
            .body(Map.of("name", name))
            .post("/api/v1/players")
            .then()
            .statusCode(201)
            .extract();
    return new Person(this, player.path("id"), player.path("token"));
  }

  /** A new account, whose password is {@link #PASSWORD}. */
  public Person account(String username) {
    var account =
        request()
            .body(Map.of("username", username, "password", PASSWORD))
            .post("/api/v1/accounts")
            .then()
            .statusCode(201)
            .extract();
    return new Person(this, account.path("id"), account.path("token"));
  }

  public Person bot(String username) {
    var account =
        request()
            .body(Map.of("username", username, "password", PASSWORD, "bot", true))
            .post("/api/v1/accounts")
            .then()
            .statusCode(201)
            .extract();
    return new Person(this, account.path("id"), account.path("token"));
  }

  public Person operator() {
    return new Person(this, "", OPERATOR_TOKEN);
  }

  public JsonNode game(String id) {
    return request().get("/api/v1/games/" + id).then().statusCode(200).extract().as(JsonNode.class);
  }

  /** A socket that has not said hello. */
  public TestSocket connect(String path) {
    return TestSocket.open(URI.create("ws://127.0.0.1:" + port + path), null);
  }

  /** A socket that has said hello without a token. */
  public TestSocket watch(String game) {
    return connect("/ws/games/" + game).send("{'type':'hello'}");
  }
}
