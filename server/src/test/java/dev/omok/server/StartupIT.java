package dev.omok.server;

import static dev.omok.server.testing.Person.move;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;

import dev.omok.server.testing.Api;
import dev.omok.server.testing.Migrated;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server as an operator meets it: starting, refusing to start, limiting and stopping. */
class StartupIT {
  @TempDir Path folder;

  @Test
  void itPrintsItsVersionDatabaseAndAddressGuardsItsFolderAndCarriesOnAfterAStop()
      throws IOException {
    try (ServerProcess server = new ServerProcess(folder)) {
      Api api = server.start();
      Person black = api.person("Black");
      Person white = api.person("White");
      String game = black.play(white, "{}");
      TestSocket socket = black.sit(game);
      socket.send(move(1, 10, 10)).next("move");
      assertThat(refusal(new ServerProcess(folder)))
          .startsWith("omok: Another server is using the data folder");

      server.stop();

      assertThat(socket.closeCode()).isEqualTo(1012);
      assertThat(server.output().lines())
          .satisfiesExactly(
              first ->
                  assertThat(first).containsPattern("Omok \\d\\S+ runs on SQLite in .*omok.db"),
              second -> assertThat(second).isEqualTo("Omok is at http://localhost:" + api.port()));
      assertThat(Files.readString(folder.resolve("data/omok.db"), ISO_8859_1))
          .contains(black.id())
          .doesNotContain(black.token());
      white.on(server.start()).act(game, move(2, 9, 9)).statusCode(200).body("moves", hasSize(2));
    }
  }

  @Test
  void withoutItsTokenTheOperatorsPageAndRoutesDoNotExist() throws IOException {
    try (ServerProcess server = new ServerProcess(folder)) {
      Api api = server.start();
      api.request().get("/admin").then().statusCode(404);
      api.request().get("/admin.html").then().statusCode(404);
      api.operator().get("/admin/reports").statusCode(404);
    }
  }

  @Test
  void aBusyPortGetsOneLine() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = String.valueOf(taken.getLocalPort());

      assertThat(refusal(new ServerProcess(folder).with("OMOK_PORT", port)))
          .startsWith("omok: Cannot listen on 127.0.0.1:" + port)
          .contains("OMOK_PORT");
    }
  }

  @Test
  void aDataFolderThatCannotBeWrittenGetsOneLine() throws IOException {
    Files.writeString(folder.resolve("data"), "a file is in the way");

    assertThat(refusal(new ServerProcess(folder)))
        .startsWith("omok: Cannot write to the data folder")
        .contains("OMOK_DATA_DIR");
  }

  @Test
  void aDamagedDatabaseGetsOneLineAndIsLeftAlone() throws IOException {
    Path file = Files.createDirectory(folder.resolve("data")).resolve("omok.db");
    Files.writeString(file, "not a database");

    assertThat(refusal(new ServerProcess(folder))).startsWith("omok: Cannot open the database");
    assertThat(file).hasContent("not a database");
  }

  @Test
  void aDatabaseFromANewerVersionGetsOneLineThatSaysSo() throws IOException, SQLException {
    Migrated.sqlite(Files.createDirectory(folder.resolve("data")).resolve("omok.db"))
        .execute(
            """
            insert into flyway_schema_history (installed_rank, version, description, type, script,
              installed_by, execution_time, success)
            values (999, '999', 'later', 'SQL', 'V999__later.sql', '', 0, true)
            """);

    assertThat(refusal(new ServerProcess(folder)))
        .contains("a newer version", "schema 999", "backup");
  }

  @Test
  void theOriginsOfTheSettingMayCallRoutesThatTakeAToken() throws IOException {
    String club = "https://club.example";
    try (ServerProcess server = new ServerProcess(folder).with("OMOK_ORIGINS", club)) {
      server
          .start()
          .person("Black")
          .request()
          .header("Origin", club)
          .post("/api/v1/games")
          .then()
          .statusCode(201)
          .header("Access-Control-Allow-Origin", club);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "OMOK_PORT, http",
    "OMOK_DB_URL, postgres://localhost/omok",
    "OMOK_RATE_LIMIT, maybe",
    "OMOK_CHAT_DAYS, soon",
    "OMOK_STUDIES_MIB, 2G",
    "OMOK_PUSH_HOSTS, push.example",
    "OMOK_TRUSTED_PROXIES, nginx"
  })
  void aWrongSettingGetsOneLineThatNamesIt(String setting, String value) throws IOException {
    assertThat(refusal(new ServerProcess(folder).with(setting, value))).contains(setting);
  }

  @Test
  void limitsAreOnByDefaultAndAHeaderFromNoTrustedProxyDodgesNoneAndIsLoggedOnce()
      throws IOException {
    try (ServerProcess server =
        new ServerProcess(folder).without("OMOK_RATE_LIMIT").with("OMOK_TRUSTED_PROXIES", "none")) {
      Api api = server.start();
      Person eager = api.person("Eager");
      String game = eager.create("{}");

      assertThat(firstRefusal(i -> eager.post("/games", "{}"))).contains("Too many new games");
      assertThat(firstRefusal(i -> eager.act(game, "{'type':'chat','text':'hi'}")))
          .contains("Too many chat");
      assertThat(
              firstRefusal(
                  i ->
                      api.request()
                          .header("X-Forwarded-For", "203.0.113." + i % 256)
                          .post("/api/v1/players")
                          .then()))
          .contains("Too many new players");
      assertThat(server.output()).containsOnlyOnce("127.0.0.1 sends X-Forwarded-For");
      List<TestSocket> sockets = Stream.generate(() -> api.watch(game)).limit(600).toList();
      assertThat(api.connect("/ws/games/" + game).closeCode()).isEqualTo(4429);
      assertThat(sockets.get(0).everything()).contains("\"watchers\":1");
    }
  }

  @Test
  void aPlayerCanHaveOnlySoManyOpenGamesAndChallenges() throws IOException {
    try (ServerProcess server = new ServerProcess(folder).without("OMOK_RATE_LIMIT")) {
      Api api = server.start();
      Person popular = api.person("Popular");
      List<Person> hosts = IntStream.range(0, 5).mapToObj(i -> api.person("Host")).toList();
      List<String> games =
          IntStream.range(0, 50).mapToObj(i -> hosts.get(i % 5).play(popular, "{}")).toList();

      popular.post("/games", "{}").statusCode(429).body("code", equalTo("too-many-games"));
      popular.post("/games/" + games.get(0) + "/join", "").statusCode(200);
      popular.act(games.get(0), "{'type':'abort'}");
      popular.post("/games", "{}").statusCode(201);

      Person loud = api.person("Loud");
      IntStream.range(0, 3).forEach(i -> loud.create("{'listed':true}"));
      loud.post("/games", "{'listed':true}")
          .statusCode(429)
          .body("code", equalTo("too-many-challenges"));
    }
  }

  private static String firstRefusal(IntFunction<ValidatableResponse> call) {
    return IntStream.range(0, 500)
        .mapToObj(call)
        .filter(answer -> answer.extract().statusCode() == 429)
        .findFirst()
        .orElseThrow()
        .header("Retry-After", notNullValue())
        .body("code", equalTo("rate-limited"))
        .extract()
        .path("detail");
  }

  private static String refusal(ServerProcess server) throws IOException {
    try (server) {
      assertThat(server.launch().exitStatus()).isEqualTo(1);
      assertThat(server.output()).hasLineCount(1);
      return server.output();
    }
  }
}
