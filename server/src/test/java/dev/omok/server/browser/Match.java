package dev.omok.server.browser;

import static io.restassured.RestAssured.get;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.restassured.path.json.JsonPath;

/** A game that Black and White have already sat down to. */
record Match(String id, Person black, Person white) {
  /** Black wins with the last of these moves. */
  static final String SHORT_WIN = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

  /** After these moves, h8 would be a double three for Black. */
  static final String DOUBLE_THREE_AHEAD = "f8 a1 g8 a3 h9 a5 h10 a7";

  static Match start(String settings) {
    return start(settings, Api.local().person("Black"), Api.local().person("White"));
  }

  static Match start(String settings, Person black, Person white) {
    return new Match(black.play(white, settings), black, white);
  }

  String path() {
    return "/g/" + id;
  }

  /** The game as the server has it. */
  JsonPath stored() {
    return get("/api/v1/games/" + id).jsonPath();
  }

  /** Plays move text, each move by whoever is on move. */
  Match play(String moves) {
    JsonPath game = stored();
    for (String name : moves.split(" ", -1)) {
      int row = game.getInt("size") + 1 - Integer.parseInt(name.substring(1));
      String move = Person.move(game.getList("moves").size() + 1, row, name.charAt(0) - 'a' + 1);
      game = act(game.getString("turn").equals("black") ? black : white, move);
    }
    return this;
  }

  JsonPath act(Person player, String action) {
    return player.act(id, action).statusCode(200).extract().jsonPath();
  }
}
