package dev.omok.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.hasSize;

import com.fasterxml.jackson.databind.JsonNode;
import dev.omok.core.format.Entries;
import dev.omok.core.format.Format;
import dev.omok.core.format.Hints;
import dev.omok.server.contract.Contract;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Metrics;
import dev.omok.server.testing.Person;
import dev.omok.server.testing.ServerProcess;
import dev.omok.server.testing.Stampede;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every route of the OpenAPI document, with 200 callers at once in a heap of 256 MB. The rate
 * limits are off, so the callers stand for as many addresses.
 */
class MemoryIT {
  private static final int CALLERS = 200;
  private static final Duration LONG = Duration.ofMinutes(1);

  /** The routes that hash passwords would take a minute over their queue. */
  private static final Duration BRIEF = Duration.ofSeconds(2);

  private static final int SIZE = 15;
  private static final int KIB = 1024;
  private static final int MIB = KIB * KIB;

  /** 100,000 nodes, and with their Korean comments as much SGF as a study may have. */
  private static final String STUDY = tree(99_000, "C[흑이이기는수이다]");

  /** A body and a query at a route's limits, and a status that some callers must get. */
  @SuppressWarnings("ArrayRecordComponent") // Loads are never compared.
  private record Load(String query, byte[] body, int status) {
    Load(String query, String body, int status) {
      this(query, body.getBytes(UTF_8), status);
    }

    Load(String query, String body) {
      this(query, body, 200);
    }
  }

  /** A route that takes more than 16 KiB must be here. The others send their example, padded. */
  private static final Map<String, List<Load>> HEAVIEST =
      Map.ofEntries(
          Map.entry("check", List.of(new Load("", padded(crowdedBoard(), MIB)))),
          Map.entry("checkBatch", List.of(new Load("", crowdedBoard().repeat(100)))),
          Map.entry("checkRecords", List.of(new Load("", manyGames()))),
          Map.entry("inspect", List.of(new Load("", manyGames()), new Load("", STUDY))),
          Map.entry(
              "convertRecords",
              List.of(
                  new Load("?to=sgf", library(tree(249_000, "")), 200),
                  new Load("?to=sgf", tree(249_000, "C[흑이이기는수다]")))),
          Map.entry(
              "createStudy",
              List.of(
                  new Load("?key=again", STUDY, 201),
                  new Load("", tree(99_000, "CR[aa:oo]"), 413),
                  new Load("", "(;SZ[19]LB" + "[aa:A]\n".repeat(590_000) + ")", 413))),
          Map.entry("updateStudy", List.of(new Load("?version=1", STUDY))),
          Map.entry("getStudy", List.of(new Load("", ""), new Load("?tree=sgf", ""))),
          Map.entry("downloadStudy", List.of(new Load("?format=lib", ""))),
          Map.entry("arrangePairing", List.of(new Load("", wholeRound(), 409))),
          Map.entry("createCollection", List.of(new Load("", largestImport(), 201))),
          Map.entry("addGames", List.of(new Load("", largestImport()))),
          Map.entry("export", List.of(new Load("", ""))),
          Map.entry("followFeed", List.of(new Load("?follow=false", ""))),
          Map.entry("review", List.of(new Load("", longGame()))),
          Map.entry("findMissedWins", List.of(new Load("", longGame()))));

  private static ServerProcess server;
  private static Person owner;
  private static Map<String, String> ids;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    server =
        new ServerProcess(folder)
            .with("OMOK_ADMIN_TOKEN", Api.OPERATOR_TOKEN)
            .with("JAVA_TOOL_OPTIONS", "-Xmx256m -XX:+ExitOnOutOfMemoryError");
    Api api = server.start();
    owner = api.account("owner");
    Person opponent = api.person("Opponent");
    List<String> studies =
        IntStream.range(0, 4)
            .mapToObj(i -> owner.post("/studies?tree=none", STUDY).statusCode(201))
            .map(made -> made.extract().<String>path("id"))
            .toList();
    String tournament =
        owner.post("/tournaments", "{'name':'Cup','overTheBoard':true}").extract().path("id");
    for (int i = 0; i < 100; i++) {
      owner
          .post("/tournaments/" + tournament + "/players", "{'name':'P" + i + "'}")
          .statusCode(200);
    }
    owner.post("/tournaments/" + tournament + "/start", "").statusCode(200);
    ids =
        Map.of(
            "/studies/{id}", "/studies/" + studies.get(0),
            "/collections/{id}",
                "/collections/" + owner.post("/collections", "h8").extract().path("id"),
            "/tournaments/{id}", "/tournaments/" + tournament,
            "/games/{id}", "/games/" + owner.play(opponent, "{}"),
            "/puzzles/{id}", "/puzzles/" + owner.get("/puzzles/daily").extract().path("id"),
            "/players/{id}", "/players/" + opponent.id(),
            "{playerId}", opponent.id(),
            "{username}", "owner",
            "{rule}", "renju");
    owner
        .get("/players/me/export")
        .body("studies", hasSize(4))
        .body("studies.sgf", everyItem(equalTo(sgfOf(studies.get(0)))));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** What deletes comes last, and what erases the caller last of all. */
  @TestFactory
  Stream<DynamicTest> everyRouteSurvivesACrowd() {
    return Contract.operations().stream()
        .sorted(
            Comparator.comparing((Contract.Operation route) -> nameOf(route).equals("eraseMe"))
                .thenComparing(route -> route.method().equals("DELETE")))
        .map(route -> DynamicTest.dynamicTest(nameOf(route), () -> crowd(route)));
  }

  private static void crowd(Contract.Operation route) throws IOException, InterruptedException {
    Person caller = route.path().contains("/admin/") ? owner.api().operator() : owner;
    if (nameOf(route).equals("signOut")) {
      caller = owner.onAnotherDevice();
    }
    String path = route.path();
    for (Map.Entry<String, String> id : ids.entrySet()) {
      path = path.replace(id.getKey(), id.getValue());
    }
    String request = route.method() + " " + path.replaceAll("\\{\\w+}", "unknown");
    if (HEAVIEST.containsKey(nameOf(route))) {
      for (Load load : HEAVIEST.get(nameOf(route))) {
        assertThat(survived(caller, request + load.query(), load.body(), LONG))
            .containsKey(load.status());
      }
    } else {
      assertThat(Stampede.run(caller, 1, request, new byte[16 * KIB + 1], LONG))
          .as("a route that is not among the heaviest takes only a small body")
          .containsOnlyKeys(413);
      survived(caller, request, padded(exampleOf(route), 16 * KIB).getBytes(UTF_8), BRIEF);
    }
  }

  private static Map<Integer, Long> survived(
      Person caller, String request, byte[] body, Duration patience)
      throws IOException, InterruptedException {
    Map<Integer, Long> statuses = Stampede.run(caller, CALLERS, request, body, patience);
    assertThat(server.output()).doesNotContain("java.lang.OutOfMemoryError", "ERROR");
    assertThat(statuses).doesNotContainKeys(0, 500);
    Metrics.awaitNothingHeld(caller.api());
    return statuses;
  }

  private static String sgfOf(String study) {
    return owner.get("/studies/" + study + "?tree=sgf").extract().path("tree");
  }

  private static String nameOf(Contract.Operation route) {
    return route.spec().get("operationId").asText();
  }

  private static String exampleOf(Contract.Operation route) {
    JsonNode example = route.spec().path("requestBody").findPath("example");
    return example.isObject() ? example.toString() : "";
  }

  private static String padded(String body, int bytes) {
    return body + " ".repeat(bytes - body.getBytes(UTF_8).length);
  }

  /** Variations of 100 moves, each of which has this property. */
  private static String tree(int nodes, String property) {
    List<Integer> cells = IntStream.range(0, SIZE * SIZE).boxed().collect(Collectors.toList());
    Random random = new Random(1);
    StringBuilder sgf = new StringBuilder("(;SZ[" + SIZE + "]");
    for (int line = 0; line < nodes / 100; line++) {
      sgf.append('(');
      Collections.shuffle(cells, random);
      for (int ply = 0; ply < 100; ply++) {
        sgf.append(ply % 2 == 0 ? ";B[" : ";W[").append(letters(cells.get(ply))).append(']');
        sgf.append(property);
      }
      sgf.append(")\n");
    }
    return sgf.append(')').toString();
  }

  /** At two bytes a node, the most tree for the least body. */
  private static byte[] library(String sgf) {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    Format.LIB.write(Entries.all(sgf, Hints.NONE).get(0), UTF_8, file);
    return file.toByteArray();
  }

  private static String letters(int cell) {
    return "" + (char) ('a' + cell % SIZE) + (char) ('a' + cell / SIZE);
  }

  /** As many games as a file may hold, in nearly as many bytes. */
  private static String manyGames() {
    return (padded("h8 a1 i8 a2 j8 a3 k8 a4 l8", 160) + "\n\n").repeat(50_000);
  }

  private static String largestImport() {
    String games =
        IntStream.range(0, 2000)
            .mapToObj(i -> "(;PB[" + i + "];B[hh];W[ig])\n")
            .collect(Collectors.joining());
    return games + "\n".repeat(8 * MIB - games.length());
  }

  /** A round of 500, which is read and then refused. */
  private static String wholeRound() {
    String pairings =
        IntStream.range(0, 250)
            .mapToObj(
                board ->
                    String.format(Locale.ROOT, "{\"first\":\"a%1$d\",\"second\":\"b%1$d\"}", board))
            .collect(Collectors.joining(","));
    return padded("{\"round\":2,\"pairings\":[" + pairings + "]}", 64 * KIB);
  }

  /** Its verdict lists some 45 KB of overlines. */
  private static String crowdedBoard() {
    String row = "[" + "1,".repeat(25) + "1]";
    return "{\"board\":[" + (row + ",").repeat(25) + row + "]}\n";
  }

  /** It fills most of the largest board, in pairs of stones that never make a five. */
  private static String longGame() {
    String moves =
        IntStream.range(0, 24 * 26)
            .mapToObj(
                ply -> {
                  int row = ply / 24;
                  int pair = ply % 24 / 2;
                  int col = 4 * (pair / 2) + 2 * ((row + ply) % 2) + pair % 2;
                  return "" + (char) ('a' + col) + (row + 1);
                })
            .collect(Collectors.joining(" "));
    return "{\"size\":26,\"timeMs\":500,\"moves\":\"" + moves + "\"}";
  }
}
