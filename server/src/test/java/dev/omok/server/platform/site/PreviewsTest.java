package dev.omok.server.platform.site;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.board.Color;
import dev.omok.core.board.Point;
import dev.omok.server.picture.Seen;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import dev.omok.server.tournament.Cup;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each link is fetched as a messenger's crawler does: with no script, no cookie and no token. */
@QuarkusTest
class PreviewsTest {
  private static final Pattern TAG =
      Pattern.compile("property=\"og:([\\w:]+)\" content=\"([^\"<>]*)\" />");

  /** White's a1 is the lesson, and Black's answer is j8. */
  private static final String LESSON =
      "(;SZ[15];B[hh];W[hg];B[ih];W[ao]C[Find the\nthree.](;B[jh]C[The answer.])(;B[ff]C[Slow.]))";

  private record Card(Map<String, String> tags) {
    String title() {
      return tags.get("title");
    }

    String description() {
      return tags.get("description");
    }

    Seen picture(int size) throws IOException {
      Response png = given().urlEncodingEnabled(false).get(tags.get("image"));
      assertThat(png.contentType()).isEqualTo("image/png");
      return Seen.png(png.asByteArray(), size, size);
    }

    int stones(int size) throws IOException {
      return size * size - picture(size).board().freePoints();
    }
  }

  private Api api;

  @BeforeEach
  void findTheServer() {
    api = Api.local();
  }

  @Test
  void anInvitationNamesItsHostAndTermsAndKeepsItsSeatFree() throws IOException {
    Person host = api.person("<b>\"$1{name}&");
    String game =
        host.create(
            "{'rule':'renju','size':15,'clock':{'initialSeconds':90,'incrementSeconds':2}}");

    Card card = crawl("/g/" + game);

    assertThat(card.title()).isEqualTo("<b>\"$1{name}& invites you to play five in a row");
    assertThat(card.description()).isEqualTo("Renju · 15×15 · 1.5+2");
    assertThat(card.stones(15)).isZero();
    assertThat(card.tags()).containsEntry("url", api.uri("/g/" + game).toString());
    assertThat(api.game(game).get("status").asText()).isEqualTo("waiting");
    assertThat(crawl("/g/" + game, Map.of("Accept-Language", "fr, ko-KR;q=0.8")).description())
        .startsWith("렌주룰");
  }

  @Test
  void aGameShowsItsPlayersItsResultAndItsFiveOrTheMoveThatItsLinkNames() throws IOException {
    Person black = api.person("Ann");
    Person white = api.person("Bo");
    String game = black.play(white, "{'size':15}");
    for (int ply = 1; ply <= 8; ply++) {
      (ply % 2 == 1 ? black : white)
          .act(game, Person.move(ply, ply % 2 == 1 ? 8 : 2, 4 + (ply + 1) / 2));
    }
    assertThat(crawl("/g/" + game).description()).startsWith("Being played");
    assertThat(crawl("/review?game=" + game).tags()).doesNotContainKey("image");

    black.act(game, Person.move(9, 8, 9)).statusCode(200);

    Card card = crawl("/g/" + game);
    assertThat(card.title()).isEqualTo("Ann – Bo");
    assertThat(card.description())
        .isEqualTo("Black wins: Black made five in a row. · Standard · 15×15 · No clock");
    assertThat(card.picture(15).outlined()).hasSize(5).contains(new Point(8, 5), new Point(8, 9));
    assertThat(crawl("/g/" + game + "?ply=3").stones(15)).isEqualTo(3);
    assertThat(crawl("/review?game=" + game).title()).isEqualTo("Ann – Bo");
  }

  @Test
  void anErasedPlayersNameLeavesThePreview() {
    Person leaver = api.person("Leaver");
    Person other = api.person("Bo");
    String game = Games.begun(leaver.play(other, "{}"), leaver, other);
    assertThat(crawl("/g/" + game).title()).isEqualTo("Leaver – Bo");

    leaver.send("DELETE", "/players/me", "{}").statusCode(204);

    assertThat(crawl("/g/" + game).title()).isEqualTo("Anonymous – Bo");
  }

  @Test
  void aPuzzleShowsItsPositionAndNothingOfItsAnswer() throws IOException {
    JsonPath puzzle = RestAssured.get("/api/v1/puzzles/daily").jsonPath();
    int size = puzzle.getInt("size");

    for (String link :
        new String[] {"/puzzles?daily", "/puzzles?ply=999&id=" + puzzle.getString("id")}) {
      Card card = crawl(link);

      assertThat(card.title())
          .isEqualToIgnoringCase("Puzzle: " + puzzle.getString("turn") + " to play and win");
      assertThat(card.description())
          .isEqualToIgnoringCase(puzzle.getString("rule") + " · " + size + "×" + size);
      assertThat(card.stones(size)).isEqualTo(puzzle.getList("moves").size());
    }
  }

  @Test
  void aStudyShowsItsFirstCommentOrThePlaceThatItsLinkNamesUnlessItIsAnExercise()
      throws IOException {
    Person teacher = api.person("Han");
    String id = teacher.post("/studies?name=Threes", LESSON).extract().path("id");
    String link = "/analysis?study=" + id;

    Card card = crawl(link);
    assertThat(card.title()).isEqualTo("Threes");
    assertThat(card.description()).isEqualTo("A study by Han · Find the three.");
    assertThat(card.stones(15)).isEqualTo(4);
    assertThat(crawl(link + "&ply=5").description()).endsWith("The answer.");
    assertThat(crawl(link + "&path=0.0.0.0.1").picture(15).dotted())
        .containsExactly(new Point(6, 6));

    teacher
        .send("PUT", "/studies/" + id + "/exercise", "{'color':'black','ply':4}")
        .statusCode(200);

    Card exercise = crawl(link + "&ply=5");
    assertThat(exercise.description())
        .isEqualTo("An exercise by Han. You play Black · Find the three.");
    assertThat(exercise.stones(15)).isEqualTo(4);
  }

  @Test
  void aStudyThatSetsAProblemUpShowsItWithoutTheMovesAfterIt() throws IOException {
    String sgf = "(;SZ[9]AB[aa:ca]AW[ii](;B[da]C[The answer.])(;AE[aa]AW[ee];B[da]))";
    String link = "/analysis?study=" + api.person("Han").post("/studies", sgf).extract().path("id");

    assertThat(crawl(link).description()).doesNotContain("answer");
    assertThat(crawl(link).stones(9)).isEqualTo(4);
    assertThat(crawl(link + "&path=1.0").picture(9).board().stones(Color.BLACK))
        .containsExactly(new Point(1, 2), new Point(1, 3), new Point(1, 4));
  }

  @Test
  void aTournamentShowsWhereItStandsAndItsTopBoardButNotItsEntryCode() throws IOException {
    Person organiser = api.account("t" + api.person("x").id());
    Cup cup = Cup.of(organiser, "{'name':'Spring Cup','rounds':1,'game':{'size':15}}", 2);
    cup.change("{'entryCode':'sesame'}").statusCode(200);
    String link = "/t/" + cup.id();
    assertThat(crawl(link).title()).isEqualTo("Spring Cup");
    assertThat(crawl(link).description())
        .contains("Not started yet", "Swiss", "Players: 2")
        .doesNotContain("sesame");

    JsonNode pairing = cup.start().games(1).get(0);
    String game = pairing.get("gameId").asText();
    Games.begun(game, cup.at(pairing, "first"), cup.at(pairing, "second"));
    assertThat(crawl(link).stones(15)).isEqualTo(2);
    cup.decide(pairing);
    cup.end();

    assertThat(crawl(link).description()).startsWith("Won by P1 · ");
  }

  @Test
  void aProfileShowsItsLatestPublicGameAndNoPrivateOne() throws IOException {
    Person other = api.person("Bo");
    String name = "p" + other.id();
    Person player = api.account(name);
    Games.begun(player.play(other, "{'size':15}"), player, other);
    assertThat(crawl("/@/" + name).title()).isEqualTo(name + " on Omok");
    assertThat(crawl("/@/" + name).tags().get("image")).isEqualTo(crawl("/").tags().get("image"));
    assertThat(crawl("/").picture(9).outlined()).hasSize(5);

    Games.begun(player.play(other, "{'size':13,'listed':true}"), player, other);

    assertThat(crawl("/%40/" + name + "/").stones(13)).isEqualTo(2);
  }

  @Test
  void aPositionShowsItsBoardAndWhoHasWon() throws IOException {
    Card board = crawl("/check?rule=caro&size=9&black=a1b1c1d1e1&white=e5");
    Card foul = crawl("/analysis?rule=renju&moves=f8g9g8f10h9i9h10i11h8");

    assertThat(board.description()).isEqualTo("Black wins · Caro · 9×9");
    assertThat(board.picture(9).outlined()).hasSize(5);
    assertThat(foul.description()).isEqualTo("White wins · Renju · 15×15");
    assertThat(crawl("/check?size=15&moves=h8h9i8&ply=2").stones(15)).isEqualTo(2);
  }

  @Test
  void behindAProxyTheAddressesAreThePublicOnes() {
    Card card =
        crawl(
            "/check?moves=h8",
            Map.of("X-Forwarded-Proto", "https", "X-Forwarded-Host", "omok.example, inner"));

    assertThat(card.tags().get("url")).isEqualTo("https://omok.example/check?moves=h8");
    assertThat(card.tags().get("image")).startsWith("https://omok.example/api/v1/pictures?");
    assertThat(RestAssured.get("/robots.txt").asString()).contains("Allow: /api/v1/pictures");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/g/nothing",
        "/g/AAAAAAAA",
        "/t/nothing",
        "/@/nobody",
        "/puzzles?id=%00",
        "/analysis?study=%00",
        "/analysis?game=x",
        "/check?size=99&moves=h8",
        "/check?black=zz",
        "/review?moves=(;"
      })
  void aLinkThatLeadsNowhereStillGetsItsPage(String link) {
    assertThat(crawl(link).tags()).doesNotContainKey("image");
  }

  private static Card crawl(String link) {
    return crawl(link, Map.of());
  }

  private static Card crawl(String link, Map<String, String> headers) {
    Response page =
        given()
            .urlEncodingEnabled(false)
            .header("User-Agent", "facebookexternalhit/1.1")
            .headers(headers)
            .get(link);
    assertThat(page.statusCode()).isEqualTo(200);
    assertThat(page.cookies()).isEmpty();
    assertThat(page.asString()).doesNotContain("<b>");
    Map<String, String> tags = new HashMap<>();
    TAG.matcher(page.asString())
        .results()
        .forEach(tag -> tags.put(tag.group(1), unescaped(tag.group(2))));
    return new Card(tags);
  }

  private static String unescaped(String html) {
    return html.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&amp;", "&");
  }
}
