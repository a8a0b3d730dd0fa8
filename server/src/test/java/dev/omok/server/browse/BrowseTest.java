package dev.omok.server.browse;

import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasItems;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.not;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BrowseTest {
  private Api api;
  private Person visitor;
  private String name;
  private Person member;

  @BeforeEach
  void meet() {
    api = Api.local();
    visitor = api.person("Visitor");
    name = "m_" + visitor.id();
    member = api.account(name);
  }

  @Test
  void onlyAPublicGameIsRecentAndMakesItsPlayerActive() {
    String friendly = win(member, visitor, "{}");
    visitor.get("/recent/games").body("games.id", not(hasItem(friendly)));
    visitor.get("/recent/players").body("players.player.id", not(hasItem(member.id())));

    String listed = win(member, visitor, "{'listed':true}");

    visitor.get("/recent/games").body("games.id", hasItem(listed));
    visitor
        .get("/recent/players")
        .body("players.player.id", hasItem(member.id()))
        .body("players.player.id", not(hasItem(visitor.id())));
  }

  @Test
  void aBlockHidesAPlayerFromOneAndABanFromAll() {
    String listed = win(member, visitor, "{'listed':true}");
    Person wary = api.person("Wary");

    wary.send("PUT", "/blocks/" + member.id(), "").statusCode(204);
    wary.get("/recent/games").body("games.id", not(hasItem(listed)));
    wary.get("/recent/players").body("players.player.id", not(hasItem(member.id())));

    api.operator()
        .post("/admin/players/" + member.id() + "/actions", "{'type':'ban'}")
        .statusCode(200);
    visitor.get("/recent/players").body("players.player.id", not(hasItem(member.id())));
    visitor.get("/users?name=" + name).body("players", empty());
  }

  @Test
  void anAccountIsFoundByAnyPartOfItsNameAndWildcardsAreJustText() {
    String part = name.substring(1, 9).toUpperCase(Locale.ROOT);

    visitor.get("/users?name=" + part).body("players.id", contains(member.id()));
    visitor.get("/users?name=__" + visitor.id()).body("players", empty());
    visitor.get("/users?name=Visitor").body("players.id", not(hasItem(visitor.id())));
    visitor.get("/users").body("players", empty());
    visitor.get("/users?name=" + "x".repeat(61)).statusCode(400);
  }

  @Test
  void resultsAgainstAnAccountCountBothColoursAndNoAbortedGame() {
    win(member, visitor, "{}");
    win(visitor, member, "{}");
    win(visitor, member, "{}");
    visitor.act(visitor.play(member, "{}"), "{'type':'abort'}").statusCode(200);

    visitor
        .get("/head-to-head/" + name)
        .body("wins", equalTo(2), "draws", equalTo(0), "losses", equalTo(1));
  }

  @Test
  void smallBoardsFollowAGameAndLeaveUnknownIdsOut() {
    String won = win(member, visitor, "{}");
    String going = visitor.play(member, "{}");
    String both = "/boards?games=" + won + ",nothing," + going;
    visitor.get(both).body("boards.gameId", hasItems(won, going), "boards[1].moves", empty());

    visitor.act(going, Person.move(1, 8, 8));

    visitor.get(both).body("boards[0].line", hasSize(5), "boards[1].moves", hasSize(1));
    visitor.get("/boards?games=" + "a,".repeat(20) + "a").statusCode(400);
  }

  private static String win(Person black, Person white, String settings) {
    String game = black.play(white, settings);
    for (int ply = 0; ply < 9; ply++) {
      (ply % 2 == 0 ? black : white)
          .act(game, Person.move(ply + 1, 1 + ply % 2, 1 + ply / 2))
          .statusCode(200);
    }
    return game;
  }
}
