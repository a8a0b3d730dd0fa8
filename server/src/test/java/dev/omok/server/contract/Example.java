package dev.omok.server.contract;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.omok.server.testing.Api;
import dev.omok.server.testing.Person;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** The request that the OpenAPI document shows for a route. */
record Example(String name, String method, String uri, String token, String body) {
  /** Sends an example, and gives the body of its successful answer. */
  interface Sender {
    String send(Example example) throws Exception;
  }

  /** Top to bottom, as a reader of the page would try them, pasting in ids from earlier answers. */
  static void tryAll(Sender sender) throws Exception {
    Person me = Api.local().person("Black");
    Person friend = Api.local().person("White");
    Person invited = Api.local().account("i" + me.id());
    Person organiser = Api.local().account("o" + me.id());
    String username = "p" + me.id();
    Map<String, JsonNode> answers = new HashMap<>();
    BiFunction<String, String, String> from =
        (route, place) -> answers.get(route).at(place).asText();
    for (Contract.Operation operation : Contract.operations()) {
      String name = operation.spec().get("operationId").asText();
      String token =
          switch (name) {
            case "joinGame", "joinTournament" -> friend.token();
            case "declineChallenge",
                "getConditionalMoves",
                "setConditionalMoves",
                "getDaysOff",
                "takeDaysOff",
                "endDaysOff",
                "unsubscribe" ->
                invited.token();
            // Whoever subscribes at a real push service must never play, or it would be contacted.
            case "eraseMe", "signUp", "subscribe" -> Api.local().person("Passing").token();
            case "changePassword" -> from.apply("signIn", "/token");
            default ->
                operation.path().contains("/admin/")
                    ? Api.OPERATOR_TOKEN
                    : (operation.path().matches(".*/(tournaments|collections).*") ? organiser : me)
                        .token();
          };
      String id =
          switch (name) {
            case "declineChallenge" -> me.create("{'opponent':'i" + me.id() + "'}");
            case "getConditionalMoves", "setConditionalMoves" -> {
              String game = invited.play(organiser, "{'clock':{'daysPerMove':3}}");
              invited.act(game, Person.move(1, 8, 8));
              yield game;
            }

            case "getPuzzle", "attemptPuzzle", "getPuzzleHint", "getPuzzleSolution" -> "0042f7ea";
            case "getReportedMoves" ->
                answers
                    .get("listReports")
                    .get("reports")
                    .valueStream()
                    .filter(report -> report.hasNonNull("gameId"))
                    .findFirst()
                    .orElseThrow()
                    .get("id")
                    .asText();
            case "closeReport" -> from.apply("listReports", "/reports/0/id");
            case "closeSession" ->
                me.get("/sessions").extract().path("sessions.find { !it.current }.id");
            default ->
                operation.path().contains("{id}")
                    ? from.apply(makerOf(operation.path()), "/id")
                    : "";
          };
      String body =
          switch (name) {
            case "arrangePairing" ->
                body(operation.spec())
                    .replace("Zp1r8LmQ2c", from.apply("addEntrant", "/standings/1/player/id"));
            case "report" ->
                body(operation.spec()).replace("k3Xw9QpL", from.apply("createGame", "/id"));
            case "finishTransfer" -> "{\"code\": \"" + from.apply("startTransfer", "/code") + "\"}";
            case "recover" ->
                body(operation.spec())
                    .replaceFirst("K7PD[^\"]*", from.apply("changePassword", "/recoveryCode"));
            default -> body(operation.spec());
          };
      String uri =
          operation
                  .path()
                  .replace("{id}", id)
                  .replace("{playerId}", friend.id())
                  .replace("{username}", username)
                  .replace("{rule}", "renju")
              + query(operation.spec());
      String answer =
          sender.send(
              new Example(
                  name,
                  operation.method(),
                  uri,
                  token,
                  body.replace("black_stone", username).replace("b7Nw2KsT0x", friend.id())));
      if (answer.startsWith("{")) {
        answers.put(name, new ObjectMapper().readTree(answer));
      }
    }
  }

  /** The route whose answer has the id that a path needs. */
  private static String makerOf(String path) {
    return switch (path.split("/", -1)[3]) {
      case "tournaments" -> "createTournament";
      case "studies" -> "createStudy";
      case "collections" -> "createCollection";
      default -> "createGame";
    };
  }

  private static String query(JsonNode operation) {
    String query =
        operation
            .path("parameters")
            .valueStream()
            .filter(parameter -> parameter.has("example"))
            .map(each -> each.get("name").asText() + "=" + each.get("example").asText())
            .collect(Collectors.joining("&"));
    return query.isEmpty() ? "" : "?" + query;
  }

  private static String body(JsonNode operation) {
    JsonNode body = Contract.resolve(operation.path("requestBody")).findPath("example");
    return body.isMissingNode() || body.isTextual() ? body.asText() : body.toString();
  }
}
