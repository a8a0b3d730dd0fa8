package dev.omok.server.play;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.nullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RenjuGamesTest {
  private Person opener;
  private Person guest;
  private String game;

  @BeforeEach
  void playSoosyrvUpToTheOffers() {
    opener = Api.local().person("Opener");
    guest = Api.local().person("Second");
    game = opener.play(guest, "{'opening':'soosyrv-8'}");
    opener.act(game, move(1, 8, 8)).body("rule", equalTo("renju"), "zone.from.row", equalTo(7));
    opener.act(game, move(2, 7, 8));
    opener.act(game, move(3, 7, 9)).body("openingName", equalTo("kagetsu"));
    guest.act(game, "{'type':'choose','choice':'stay'}");
    guest.act(game, move(4, 8, 9)).body("phase", equalTo("declare"), "fifths.count", equalTo(8));
    guest.act(game, "{'type':'declare','count':2}").body("fifths.count", equalTo(2));
    opener.act(game, "{'type':'choose','choice':'swap'}").body("phase", equalTo("fifths"));
  }

  @Test
  void theRecordKeepsTheSwapsTheOffersAndThePasses() {
    guest
        .act(game, "{'type':'fifths','points':[{'row':9,'col':7},{'row':9,'col':8}]}")
        .body("fifths.points", hasSize(2));
    opener
        .act(game, "{'type':'pick','row':9,'col':8}")
        .body("moves", hasSize(5), "can.white", hasItem("pass"));
    opener
        .act(game, "{'type':'pass','ply':6}")
        .body("moves[5]", nullValue(), "nextPly", equalTo(7));
    guest.act(game, "{'type':'pass','ply':7}").body("result.reason", equalTo("passes"));

    String record = opener.get("/games/" + game + "/record").extract().asString();
    assertThat(record.split("MT\\[[\\d.]+]", -1)).as("a time for each of seven moves").hasSize(8);
    assertThat(record.replaceAll("MT\\[[\\d.]+]", ""))
        .contains(
            "PB[Second]PW[Opener]RE[0]",
            "ON[Soosyrv-8]",
            "Opening: Soosyrv-8, Kagetsu (D4). The first stone was placed by the player who has White",
            ";B[ig]C[White stays.];W[ih]C[White declares 2.\nBlack swaps.\nBlack offers g7, h7.]LB[gi:1][hi:2];B[hi];W[];B[])");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [{'row':9,'col':7},{'row':6,'col':10}] | symmetric   | g7 and j10 are symmetric
          [{'row':9,'col':7}]                    | bad-count   | is 2, not 1
          [{'row':9,'col':7},{'row':9}]          | bad-request | col
          [{'row':9,'col':7},null]               | bad-request | null
          [1,2]                                  | bad-request | points
          'h8'                                   | bad-request | must be a list
          """)
  void aWrongOfferIsToldWhy(String points, String code, String reason) {
    guest
        .act(game, "{'type':'fifths','points':" + points + "}")
        .body("code", equalTo(code), "detail", containsString(reason));
  }
}
