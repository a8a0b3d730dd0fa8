package dev.omok.server.picture;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import dev.omok.core.board.Color;
import dev.omok.core.board.Named;
import dev.omok.core.board.Point;
import dev.omok.core.format.Format;
import dev.omok.server.play.api.GameRecordResource.FileFormat;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PictureRoutesTest {
  private static final String PICTURES = "/api/v1/pictures?";

  @Test
  void aPositionIsDrawnAtAnyMoveAndMayBeCachedForAnySite() throws IOException {
    String address = PICTURES + "size=9&black=a1&moves=e5e6f5&ply=2";

    Response answer = given().header("Origin", "https://blog.example").get(address);

    assertThat(answer.contentType()).isEqualTo("image/png");
    assertThat(answer.headers().getValues("Cache-Control")).containsExactly("max-age=604800");
    assertThat(answer.headers().getValues("Access-Control-Allow-Origin")).containsExactly("*");
    Seen seen = Seen.png(answer.asByteArray(), 9, 9);
    assertThat(seen.board().stones(Color.BLACK)).containsExactly(new Point(5, 5), new Point(9, 1));
    assertThat(seen.dotted()).containsExactly(new Point(4, 5));
    assertThat(statusWithTag(address, answer)).isEqualTo(304);
    assertThat(statusWithTag(address + "&numbers=true", answer)).isEqualTo(200);
  }

  @Test
  void aGamesPictureKeepsItsTagUntilItsBoardChanges() throws IOException {
    Person black = Api.local().person("Black");
    Person white = Api.local().person("White");
    String game = Games.begun(black.play(white, "{'size':15}"), black, white);
    String record = "/api/v1/games/" + game + "/record?format=";
    Response first = get(record + "png");
    assertThat(first.headers().getValues("Cache-Control")).containsExactly("no-cache");
    assertThat(statusWithTag(record + "png", first)).isEqualTo(304);

    black.act(game, Person.move(3, 1, 1)).statusCode(200);

    assertThat(statusWithTag(record + "png", first)).isEqualTo(200);
    assertThat(statusWithTag(record + "png&ply=2", first)).isEqualTo(304);
    Response gif = get(record + "gif");
    assertThat(gif.header("Content-Disposition")).contains("omok-" + game + ".gif");
    List<Seen> frames = Seen.gif(gif.asByteArray(), 15);
    assertThat(frames.stream().flatMap(frame -> frame.dotted().stream()))
        .containsExactly(new Point(8, 8), new Point(7, 7), new Point(1, 1));
    assertThat(get(record + "moves&ply=1").asString().strip()).isEqualTo("h8");
    get("/api/v1/games/AAAAAAAA/record?format=png").then().statusCode(404);
  }

  @Test
  void aGameComesInEveryFormatAndEveryKindOfPicture() {
    assertThat(Named.ids(FileFormat.class))
        .isEqualTo(Named.ids(Format.class) + ", " + Named.ids(Picture.Kind.class));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          format=jpeg              | png, gif
          size=27                  | from 1 to 26
          size=9x13&moves=a1       | one side of at least 5
          size=9&black=a1j1        | "black" has "j1"
          black=h8&white=h8        | "white" has "h8"
          black=h800               | "black" has "h800"
          moves=h8i9h8             | Move 3
          size=9&moves=e5k1        | Move 2
          moves=h8i9zz             | zz
          moves=h8&ply=-1          | "ply"
          """)
  void aBadAddressIsRefusedWithItsCause(String query, String cause) {
    get(PICTURES + query)
        .then()
        .statusCode(400)
        .header("Cache-Control", "no-store")
        .body("detail", containsString(cause));
  }

  private static int statusWithTag(String address, Response earlier) {
    return given().header("If-None-Match", earlier.header("ETag")).get(address).statusCode();
  }
}
