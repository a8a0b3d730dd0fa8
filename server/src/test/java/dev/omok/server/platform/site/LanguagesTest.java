package dev.omok.server.platform.site;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import org.junit.jupiter.api.Test;

@QuarkusTest
class LanguagesTest {
  @Test
  void aPageIsInTheFirstLanguageAskedForThatTheSiteSpeaks() {
    Response page = given().header("Accept-Language", "fr, ru-RU;q=0.8, en;q=0.5").get("/privacy");

    assertThat(new String(page.asByteArray(), UTF_8))
        .contains("<html lang=\"ru\"", "<title>Приватность – Omok</title>");
  }

  @Test
  void theCopyForOfflineUseHasOneLanguageAndTheVersionThatPagesName() {
    String version = given().get("/privacy").header(SiteCopy.VERSION_HEADER);

    String copy = new String(given().get("/site-copy?language=vi").asByteArray(), UTF_8);

    assertThat(copy)
        .contains("name=\"/texts/vi.json\"", "name=\"/texts/learn.vi.json\"")
        .contains("\"version\":\"" + version + "\"")
        .doesNotContainPattern("name=\"/texts/(\\w+\\.)?(?!vi)\\w\\w\\.json\"");
  }

  @Test
  void aGuestWithoutANameGetsOneInTheirLanguage() {
    Response guest =
        given()
            .header("Accept-Language", "ja")
            .contentType("application/json")
            .body("{}")
            .post("/api/v1/players");

    assertThat(guest.<String>path("name")).matches("ゲスト \\d{4}");
  }
}
