package dev.omok.server;

import static dev.omok.server.testing.Person.move;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.omok.server.platform.db.DatabaseCopy;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Games;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.Postgres;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.TestSocket;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Opens the database that each released schema wrote. Beside each is what the API said of its games
 * then, and its players' tokens. Never change these files; add a folder for a new schema.
 */
class StoredDataIT {
  private static final List<String> TABLES =
      List.of(
          "players", "tokens", "transfers", "games", "events", "chat", "seeks", "service_clock");

  @TempDir Path folder;

  @Test
  void schemaOneOpensWholeOnSqlite() throws IOException {
    copyDatabase(Files.createDirectory(folder.resolve("data")).resolve("omok.db"));

    try (ServerProcess server = new ServerProcess(folder)) {
      assertWhole(server.start());
    }
  }

  @Test
  void schemaOneOpensWholeOnPostgres() throws IOException, SQLException {
    try (Postgres postgres = new Postgres();
        ServerProcess server = new ServerProcess(folder)) {
      String url = postgres.newDatabase();
      Flyway.configure()
          .dataSource(url, null, null)
          .locations("db/common", "db/postgresql")
          .target("1.1")
          .load()
          .migrate();
      try (Connection from =
              DriverManager.getConnection("jdbc:sqlite:" + copyDatabase(folder.resolve("old.db")));
          Connection to = DriverManager.getConnection(url + "&stringtype=unspecified");
          Statement statement = to.createStatement()) {
        statement.execute("truncate " + String.join(", ", TABLES));
        for (String table : TABLES) {
          copyRows(table, from, to);
        }
      }

      assertWhole(server.with("OMOK_DB_URL", url).start());
    }
  }

  @Test
  void schemaOneIsMigratedToPostgresWholeAndPlayedOn() throws IOException, SQLException {
    Path file = copyDatabase(Files.createDirectory(folder.resolve("data")).resolve("omok.db"));
    byte[] before = Files.readAllBytes(file);
    try (Postgres postgres = new Postgres();
        ServerProcess server =
            new ServerProcess(folder).with("OMOK_DB_URL", postgres.newDatabase())) {
      assertThat(server.launch("migrate").exitStatus()).as(server.output()).isZero();
      assertThat(server.output()).startsWith("Copied and checked").hasLineCount(1);
      assertThat(file).hasBinaryContent(before);

      assertThat(server.launch("migrate").exitStatus()).isEqualTo(1);
      assertThat(server.output()).contains("is in use: it holds players");
      assertWhole(server.start());
    }
  }

  @Test
  void aRunningServerIsBackedUpButNotMigratedAndItsBackupMigratesWithAccounts()
      throws IOException, SQLException {
    Path elsewhere = Files.createDirectory(folder.resolve("restored"));
    String copy = elsewhere.resolve("omok.db").toString();
    try (Postgres postgres = new Postgres();
        ServerProcess server = new ServerProcess(folder);
        ServerProcess command = new ServerProcess(folder)) {
      Api api = server.start();
      Person winner = api.account("흑돌");
      Person loser = api.account("white");
      loser.act(
          Games.begun(
              winner.play(loser, "{'rated':true,'clock':{'initialSeconds':600}}"), winner, loser),
          "{'type':'resign'}");
      String profile = winner.get("/users/white").extract().asString();

      assertThat(command.launch("backup", copy).exitStatus()).as(command.output()).isZero();
      assertThat(command.launch("backup", copy).exitStatus()).isEqualTo(1);
      assertThat(command.output()).contains("it exists already");
      command.with("OMOK_DB_URL", postgres.newDatabase());
      assertThat(command.launch("migrate").exitStatus()).isEqualTo(1);
      assertThat(command.output()).contains("Another server is using the data folder");

      command.with("OMOK_DATA_DIR", elsewhere.toString());
      assertThat(command.launch("migrate").exitStatus()).as(command.output()).isZero();
      Person moved = winner.on(command.start());
      assertThat(moved.get("/users/white").extract().asString())
          .contains("\"games\":1")
          .isEqualTo(profile);
      moved
          .post("/sessions", "{'username':'흑돌','password':'" + Api.PASSWORD + "'}")
          .statusCode(200);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"v2", "v3"})
  void aLaterSchemaOpensWholeOnSqliteAndIsUpgradedWholeOnPostgres(String version)
      throws IOException, SQLException {
    Path file = Files.createDirectory(folder.resolve("data")).resolve("omok.db");
    try (InputStream stored =
        StoredDataIT.class.getResourceAsStream("/stored/" + version + "/omok.db")) {
      Files.copy(stored, file);
    }
    try (Postgres postgres = new Postgres();
        ServerProcess server = new ServerProcess(folder)) {
      String url = postgres.newDatabase();
      copyUnchanged(file, url);

      assertAnswersKept(server.start(), version);
      server.stop();
      assertAnswersKept(server.with("OMOK_DB_URL", url).start(), version);
    }
  }

  /** Gives PostgreSQL the file's schema and rows, as if that release had run there. */
  private static void copyUnchanged(Path file, String postgres) throws SQLException {
    try (Connection from = DriverManager.getConnection("jdbc:sqlite:" + file);
        Statement statement = from.createStatement();
        ResultSet schema =
            statement.executeQuery(
                "select max(cast(version as integer)) from flyway_schema_history");
        Connection to = DriverManager.getConnection(postgres)) {
      schema.next();
      Flyway.configure()
          .dataSource(postgres, null, null)
          .locations("db/common", "db/postgresql")
          .target(schema.getString(1))
          .load()
          .migrate();
      new DatabaseCopy(from, to).run(() -> {});
    }
  }

  /** The fixture lists what some routes answered to the account that signs in. */
  private static void assertAnswersKept(Api api, String version) throws IOException {
    JsonNode expected =
        new ObjectMapper()
            .readTree(
                StoredDataIT.class
                    .getResource("/stored/" + version + "/expected.json")
                    .openStream());
    Person owner = new Person(api, "", expected.path("token").asText());
    owner.post("/sessions", expected.path("signIn").toString()).statusCode(200);
    owner.get("/users/white").body("ratings.renju.opponents", equalTo(1));
    assertThat(expected.path("answers")).isNotEmpty();
    if (version.equals("v2")) {
      rescore((ObjectNode) expected.path("answers").path("/tournaments/2s6GXdvm"));
    }
    expected
        .path("answers")
        .forEachEntry(
            (path, then) ->
                assertKept(
                    then, owner.get(path).statusCode(200).extract().as(JsonNode.class), path));
  }

  /** Standings are derived, and by today's rules a round robin's idle round scores nothing. */
  private static void rescore(ObjectNode roundRobin) {
    ArrayNode rows = roundRobin.withArrayProperty("standings");
    rows.insert(1, ((ObjectNode) rows.remove(0)).put("rank", 2).put("score", 0.0));
    ((ObjectNode) rows.get(2)).put("rank", 2);
    ((ObjectNode) roundRobin.at("/next/1")).put("result", "bye");
  }

  private static void assertWhole(Api api) throws IOException {
    JsonNode expected =
        new ObjectMapper()
            .readTree(StoredDataIT.class.getResource("/stored/v1/expected.json").openStream());
    assertThat(expected.path("games")).isNotEmpty();
    for (JsonNode then : expected.path("games")) {
      assertKept(then, api.game(then.path("id").asText()), then.path("id").asText());
    }

    String open = expected.path("open").asText();
    Person black = new Person(api, "", expected.path("blackToken").asText());
    black.get("/players/me/games").body("games", hasSize(expected.path("games").size()));
    try (TestSocket socket = black.hello(open)) {
      JsonNode state = socket.next("state");
      assertThat(state.at("/chat/0/text").asText()).isEqualTo("잘 부탁드립니다");
      assertThat(state.at("/game/clock/blackMs").asLong()).isBetween(500_000L, 600_000L);
      assertThat(socket.send(move(3, 1, 1)).next("move").path("ply").asInt()).isEqualTo(3);
    }

    black
        .request()
        .body(Map.of("name", "Later"))
        .patch("/api/v1/players/me")
        .then()
        .statusCode(200);
    String finished = expected.at("/games/0/id").asText();
    assertThat(black.get("/games/" + finished + "/record").extract().asString())
        .contains("PB[흑]PW[White]");
  }

  /** An object may have gained members since. */
  private static void assertKept(JsonNode then, JsonNode now, String place) {
    if (then.isObject()) {
      then.forEachEntry((name, value) -> assertKept(value, now.path(name), place + "." + name));
    } else if (then.isArray()) {
      assertThat(now).as(place).hasSize(then.size());
      for (int i = 0; i < then.size(); i++) {
        assertKept(then.get(i), now.get(i), place + "[" + i + "]");
      }
    } else if (then.isNumber() && now.isNumber()) {
      assertThat(now.decimalValue()).as(place).isEqualByComparingTo(then.decimalValue());
    } else {
      assertThat(now).as(place).isEqualTo(then);
    }
  }

  private static Path copyDatabase(Path to) throws IOException {
    try (InputStream stored = StoredDataIT.class.getResourceAsStream("/stored/v1/omok.db")) {
      Files.copy(stored, to);
    }
    return to;
  }

  private static void copyRows(String table, Connection from, Connection to) throws SQLException {
    try (Statement select = from.createStatement();
        ResultSet rows = select.executeQuery("select * from " + table)) {
      int columns = rows.getMetaData().getColumnCount();
      try (PreparedStatement insert =
          to.prepareStatement(
              "insert into " + table + " values (?" + ", ?".repeat(columns - 1) + ")")) {
        while (rows.next()) {
          for (int column = 1; column <= columns; column++) {
            insert.setString(column, rows.getString(column));
          }
          insert.executeUpdate();
        }
      }
    }
  }
}
