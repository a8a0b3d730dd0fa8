package dev.omok.server.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The OpenAPI document that the build has made, and how an answer departs from it. */
public final class Contract {
  static final JsonNode DOCUMENT = load();

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final SchemaRegistry VALIDATORS =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
  private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

  /** An order in which each route's example finds what it needs. */
  private static final List<String> ORDER =
      List.of(
          """
      check checkBatch checkRecords convertRecords inspect solve findMissedWins analyse
      findThreats review tryMove createStudy listStudies downloadStudy getStudy
      updateStudy setExercise finishExercise listFinishers endExercise
      deleteStudy getDailyPuzzle getNextPuzzle getPuzzleRating
      getPuzzleSet listPuzzleTries getPuzzle
      attemptPuzzle getPuzzleHint getPuzzleSolution createPlayer getMe rename eraseMe
      addProgress getProgress
      listMyGames followFeed getPending dismissRenamed startTransfer finishTransfer
      createGame getGame joinGame declineChallenge act getRecord createTournament
      listTournaments listMyTournaments getTournament changeTournament getEntryCode
      getGamePairing leaveTournament joinTournament addEntrant removeEntrant
      readmitEntrant describeEntrant draftRound arrangePairing undoEdits startRound
      setResult stopTournament reopenTournament listBoards getStandings getTournamentGames
      setConditionalMoves getConditionalMoves takeDaysOff getDaysOff endDaysOff
      getPushKey subscribe unsubscribe
      createCollection addGames listCollections getCollection changeCollection searchCollection
      listCollectedPlayers downloadCollection deleteCollection explore listMyOpenings
      getLobby startSearch pollSearch cancelSearch signUp signIn listSessions
      changePassword recover getProfile listPublicGames getLeaderboard getGameRatings
      listRecentGames listActivePlayers listSmallBoards findAccounts getHeadToHead
      listBlocks block unblock report listReports getReportedMoves closeReport findPlayers
      getSanctions moderate listActs getUsage getSite export closeSession signOut
      """
              .split("\\s+"));

  public record Operation(String method, String path, JsonNode spec) {
    String id() {
      return spec.get("operationId").asText();
    }

    boolean serves(String requestMethod, String requestPath) {
      return method.equals(requestMethod)
          && requestPath.matches(path.replaceAll("\\{\\w+}", "[^/]+"));
    }
  }

  private Contract() {}

  public static List<Operation> operations() {
    List<Operation> operations = new ArrayList<>();
    DOCUMENT
        .get("paths")
        .forEachEntry(
            (path, methods) ->
                methods.forEachEntry(
                    (method, spec) ->
                        operations.add(
                            new Operation(method.toUpperCase(Locale.ROOT), path, spec))));
    operations.sort(
        Comparator.comparing(
            operation ->
                ORDER.contains(operation.id()) ? ORDER.indexOf(operation.id()) : ORDER.size()));
    return operations;
  }

  static List<String> departures(Operation operation, int status, String contentType, String body) {
    JsonNode responses = operation.spec().get("responses");
    JsonNode response =
        resolve(responses.path(responses.has("" + status) ? "" + status : status / 100 + "XX"));
    if (status == 204 || status == 304) {
      return response.isMissingNode() ? List.of("no " + status + " is documented") : List.of();
    }
    String type = contentType.replaceFirst(";.*", "");
    JsonNode content = response.path("content").path(type);
    if (content.isMissingNode()) {
      return List.of("no " + status + " of type " + type + " is documented");
    }
    Stream<String> values =
        type.endsWith("ndjson")
            ? body.lines()
            : type.endsWith("json") ? Stream.of(body) : Stream.empty();
    return values
        .flatMap(value -> departures(content.get("schema"), parse(value)).stream())
        .toList();
  }

  static List<String> departures(JsonNode schema, JsonNode value) {
    return SCHEMAS.computeIfAbsent(schema, Contract::compile).validate(value).stream()
        .map(Object::toString)
        .toList();
  }

  static JsonNode resolve(JsonNode node) {
    return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
  }

  /** The document lets objects grow, for clients' sake. Here a member that it lacks is a fault. */
  private static Schema compile(JsonNode schema) {
    ObjectNode whole = JSON.createObjectNode();
    whole.putArray("allOf").add(schema);
    whole.set("$defs", DOCUMENT.at("/components/schemas"));
    JsonNode strict = parse(whole.toString().replace("#/components/schemas/", "#/$defs/"));
    close(strict);
    return VALIDATORS.getSchema(strict);
  }

  private static void close(JsonNode node) {
    node.forEach(Contract::close);
    if (node instanceof ObjectNode object && object.has("required")) {
      object.put("additionalProperties", false);
    }
  }

  private static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JsonNode load() {
    try {
      return new ObjectMapper().readTree(Path.of("target/openapi/openapi.json").toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
