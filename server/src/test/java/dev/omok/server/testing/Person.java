package dev.omok.server.testing;

import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.util.Locale;

/** A player with a token. JSON in tests is written with single quotes. */
public record Person(Api api, String id, String token) {
  public Person on(Api node) {
    return new Person(node, id, token);
  }

  public RequestSpecification request() {
    return api.request().header("Authorization", "Bearer " + token);
  }

  public ValidatableResponse post(String path, String json) {
    return request().body(json.replace('\'', '"')).post("/api/v1" + path).then();
  }

  public ValidatableResponse get(String path) {
    return request().get("/api/v1" + path).then();
  }

  public ValidatableResponse send(String method, String path, String json) {
    return request().body(json.replace('\'', '"')).request(method, "/api/v1" + path).then();
  }

  /** The same player with a token of its own. */
  public Person onAnotherDevice() {
    String code = post("/players/me/transfer", "").extract().path("code");
    return new Person(
        api, id, post("/players/transfer", "{'code':'" + code + "'}").extract().path("token"));
  }

  public String create(String settings) {
    return post("/games", settings).statusCode(201).extract().path("id");
  }

  /** A game under way, with this person as Black unless the settings say otherwise. */
  public String play(Person opponent, String settings) {
    String game = create(settings);
    opponent.post("/games/" + game + "/join", "").statusCode(200);
    return game;
  }

  public ValidatableResponse act(String game, String action) {
    return post("/games/" + game + "/actions", action);
  }

  /** A socket that has said hello, with the state still to be read. */
  public TestSocket hello(String game) {
    return api.connect("/ws/games/" + game).send("{'type':'hello','token':'" + token + "'}");
  }

  /** A socket that has said hello and got the state. */
  public TestSocket sit(String game) {
    TestSocket socket = hello(game);
    socket.next("state");
    return socket;
  }

  /** A socket with this player's feed, which has opened. */
  public TestSocket feed() {
    TestSocket socket = api.connect("/ws/me").send("{'type':'hello','token':'" + token + "'}");
    socket.next("ready");
    return socket;
  }

  public static String move(int ply, int row, int col) {
    return String.format(Locale.ROOT, "{'type':'move','ply':%d,'row':%d,'col':%d}", ply, row, col);
  }
}
