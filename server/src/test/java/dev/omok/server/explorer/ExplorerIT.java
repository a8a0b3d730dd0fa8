package dev.omok.server.explorer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.omok.core.format.Entries;
import dev.omok.core.format.GameRecord;
import dev.omok.core.format.Hints;
import dev.omok.core.rules.Rule;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.OnBothDatabases;
import dev.omok.server.testing.Person;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplorerIT extends OnBothDatabases {
  private static final String CLUB =
      """
      (;RU[Renju]PB[Kim]PW[Lee]EV[Spring cup]DT[2024-05-01]RE[B+R];B[hh];W[ig]C[A note];B[jh])
      (;RU[Renju]PB[Lee]PW[Kim]EV[Autumn cup]DT[2025]RE[0];B[hh];W[gi];B[gg])
      (;RU[Renju]PB[Park]PW[Kim];B[hh];W[hg])
      (;AB[aa];W[bb])
      """;
  private static final String AFTER_H8 = "&rule=renju&moves=h8";

  @Test
  void aRecountAgreesOnSeededGamesThatComeInTwoFiles() {
    Person owner = api.account("seeded");
    Recount all = Recount.seeded(700);
    Recount half = new Recount(all.games().subList(0, 333));
    String id = upload(owner, "/collections", half.sgf()).statusCode(201).extract().path("id");
    half.assertAgrees(owner.on(otherNode), id, 3);

    upload(owner, "/collections/" + id + "/games", all.sgf())
        .body("games", equalTo(700), "added", equalTo(367), "duplicates", equalTo(333));
    all.assertAgrees(owner.on(otherNode), id, 10);
  }

  @Test
  void aRecountAgreesOnTournamentGames() throws IOException {
    String corpus = System.getenv("OMOK_CORPUS");
    assumeTrue(corpus != null && !corpus.isBlank(), "OMOK_CORPUS is not set");
    Person owner = api.account("collector");
    Set<GameRecord> games = new LinkedHashSet<>();
    String id = null;
    for (Rule rule : List.of(Rule.RENJU, Rule.FREESTYLE)) {
      StringBuilder joined = new StringBuilder();
      try (Stream<Path> files = Files.walk(Path.of(corpus, "psq"))) {
        for (Path file :
            files
                .filter(each -> each.toString().matches(".*" + rule.id() + ".*psq"))
                .sorted()
                .toList()) {
          String text = Files.readString(file, StandardCharsets.ISO_8859_1);
          games.add(Entries.game(text, new Hints(rule, null)).withTimes(List.of()));
          joined.append(text).append('\n');
        }
      }
      id =
          upload(owner, "/collections?rule=" + rule.id(), joined.toString())
              .body("skipped", equalTo(0), "games", equalTo(games.size()))
              .extract()
              .path("id");
    }

    new Recount(List.copyOf(games)).assertAgrees(owner.on(otherNode), id, 12);
  }

  @Test
  void aCollectionIsNarrowedSearchedAndDownloaded() {
    Person owner = api.account("secretary");
    String id =
        upload(owner, "/collections?name=Club", CLUB)
            .body("games", equalTo(3), "skipped", equalTo(1))
            .body("reasons[0].game", equalTo(4), "reasons[0].detail", containsString("set-up"))
            .extract()
            .path("id");
    upload(owner, "/collections?name=Club", CLUB).body("id", equalTo(id), "added", equalTo(0));
    String explorer = "/explorer?source=" + id + AFTER_H8;

    owner
        .get(explorer)
        .body(
            "moves.row",
            contains(7, 7),
            "moves.col",
            contains(9, 8),
            "moves.games",
            contains(2, 1));
    owner
        .get(explorer + "&player=KIM&color=white")
        .body("games", equalTo(2), "draws", equalTo(1), "samples.black", contains("Lee", "Park"));
    owner.get(explorer + "&from=2025-03").body("samples.date", contains("2025"));
    owner.get(explorer + "&to=2024").body("samples.date", contains("2024-05-01"));
    owner.get(explorer + "g7f8").body("opening", equalTo("kosei"), "samples.ply", contains(3));
    owner.get(explorer + "&from=May").statusCode(400).body("detail", containsString("\"from\""));
    owner.get(explorer + "h8").statusCode(400);
    String games = "/collections/" + id + "/games?";
    owner.get(games + "player=ki&event=CUP").body("games.number", contains(2, 1));
    owner
        .get(games + "player=lee")
        .body("kinds.rule", contains("renju"), "kinds.games", contains(2));
    owner.get(games + "result=unknown").body("games.black", contains("Park"));
    owner
        .get("/collections/" + id + "/players?name=k")
        .body("players.name", contains("Kim", "Park"));
    owner.get("/collections/" + id + "/record?game=1").body(containsString("C[A note]"));
    upload(
            owner,
            "/collections?name=Copy",
            owner.get("/collections/" + id + "/record").extract().asString())
        .body("games", equalTo(3), "skipped", equalTo(0));
    owner
        .get("/players/me/export")
        .body("collections.name", contains("Club", "Copy"), "collections[0].games", hasSize(3));
    upload(owner, "/collections?name=Nothing", "hello").statusCode(400);
    owner.get("/collections").body("collections", hasSize(2));
  }

  @Test
  void aCopyWithOtherCommentsIsReportedAndReplacesNothing() {
    Person owner = api.account("annotator");
    String first = "(;PB[Kim];B[hh]C[Centre];W[ig])\n";
    String id = upload(owner, "/collections", first).extract().path("id");

    String others =
        "(;PB[Kim];B[hh];W[ig])\n(;PB[Kim];B[hh];W[ig]C[한가운데])\n(;PB[Kim];B[hh](;W[ig])(;W[hg]))";
    upload(owner, "/collections", first + others)
        .body("games", equalTo(1), "duplicates", equalTo(2), "skipped", equalTo(2))
        .body("reasons.line", contains(3, 4), "reasons.code", everyItem(equalTo("other-comments")));

    owner.get("/collections/" + id + "/record?game=1").body(containsString("C[Centre]"));
  }

  @Test
  void commentsSurviveAMoveOffTheBoard() {
    Person owner = api.account("slipper");

    String id = upload(owner, "/collections", "(;B[hh]C[Then a slip];W[ss])").extract().path("id");

    owner.get("/collections/" + id + "/record?game=1").body(containsString("C[Then a slip]"));
  }

  @Test
  void aCollectionIsPrivateUntilItIsSharedAndGoneOnceItIsDeleted() {
    Person owner = api.account("sharer");
    Person stranger = otherNode.person("Stranger");
    String id = upload(owner, "/collections", CLUB).extract().path("id");
    String explorer = "/explorer?source=" + id + AFTER_H8;

    stranger.get(explorer).statusCode(404);
    owner.send("PATCH", "/collections/" + id, "{'shared':true}").statusCode(200);
    stranger.get(explorer).body("games", equalTo(3));
    stranger.send("PATCH", "/collections/" + id, "{'name':'Mine'}").statusCode(404);
    owner.send("PATCH", "/collections/" + id, "{'shared':false}");
    stranger.get(explorer).statusCode(404);
    owner.send("DELETE", "/collections/" + id, "").statusCode(204);
    owner.get(explorer).statusCode(404);
    upload(owner, "/collections", "h8").body("games", equalTo(1));
  }

  @Test
  void theSiteCountsPublicGamesBetweenPeopleAndForgetsAnErasedName() {
    Person black = api.account("blackish");
    Person white = api.account("whitish");
    String listed = "{'rule':'caro','size':15,'color':'black','listed':true}";
    String hidden = resigned(black, white, listed.replace("true", "false"));
    resigned(black, api.bot("botish"), listed);
    String open = resigned(black, white, listed);
    String site = "/explorer?rule=caro&moves=h8";

    await()
        .untilAsserted(
            () -> black.on(otherNode).get(site + "&source=mine").body("games", equalTo(3)));
    black.get(site + "&source=mine&color=white").body("games", equalTo(0));
    black.get(site + "&source=mine").body("samples.gameId", hasItem(hidden));
    black
        .get("/explorer/openings")
        .body("best.games", contains(3), "best[0].color", equalTo("black"), "worst", hasSize(0));
    black
        .get(site)
        .body(
            "black",
            equalTo(1),
            "samples.gameId",
            contains(open),
            "samples.white",
            contains("whitish"));
    black.get(site + "&player=Whitish&color=black").body("games", equalTo(0));

    api.operator()
        .post("/admin/players/" + white.id() + "/actions", "{'type':'erase'}")
        .statusCode(200);
    black.on(otherNode).get(site).body("games", equalTo(1), "samples[0].white", nullValue());
    black.get(site + "&player=whitish").statusCode(404);
  }

  private static String resigned(Person black, Person white, String settings) {
    String game = Games.begun(black.play(white, settings), black, white);
    black.act(game, Person.move(3, 8, 9)).statusCode(200);
    white.act(game, "{'type':'resign'}").statusCode(200);
    return game;
  }

  static ValidatableResponse upload(Person owner, String path, String file) {
    return owner
        .request()
        .contentType("text/plain")
        .body(file.getBytes(UTF_8))
        .post("/api/v1" + path)
        .then();
  }
}
